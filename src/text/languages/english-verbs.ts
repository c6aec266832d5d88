// Written by scripts/background/verbs.py, from WordNet 3.0's counts of each part of speech.

export const MOSTLY_VERBS = `
  aah abandon abate abbreviate abdicate abduct abet abhor abide abjure abolish abound abrade abridge abrogate abscond
  absolve absorb abstain abut aby accede accelerate accentuate accept acclaim acclimate acclimatise acclimatize
  accommodate accompany accomplish accord accost accredit accrete accrue accumulate accurse accuse accustom achieve
  acidify acknowledge acquaint acquiesce acquire acquit activate actualize actuate adapt add addle adduce adhere
  adjoin adjourn adjudge adjudicate adjust administer administrate admire admit admonish adopt adore adorn adsorb
  advertise advise aerate affect affirm affix afflict afford aggrandize aggravate aggrieve agitate agonise agonize
  agree alienate alight align aline allay allege alleviate allocate allot allow allude alphabetize alter amass amaze
  amble ameliorate amend americanize amortize amplify amputate amuse analyse analyze anesthetize anglicize ankylose
  anneal annihilate annotate announce annoy annul anodize anoint antagonise antagonize anthropomorphize anticipate
  antiquate apologise apologize appal appear appease append applaud apply appoint apportion appraise appreciate
  apprehend apprise approve arbitrate argue arise arouse arraign arrange arrest arrive ascend ascertain ascribe ask
  asphyxiate aspire assail assassinate assemble assert assess assign assimilate assist assort assuage assume assure
  astonish astound atomize atone attach attain attend attest attract attribute attune augment augur authenticate
  authorise authorize automate avenge aver avert avoid avow await awaken babble backbite backdate backpedal
  backscatter backslide backtrack badmouth baffle bake bamboozle bandy banish baptise baptize barnstorm bask
  bastardize baste bate bathe bawl be bear beat beatify beautify beckon become bedazzle bedeck bedevil bedraggle
  befall befit befriend befuddle beg beget begin begrudge beguile behave behead behold behoove bejewel belabor
  beleaguer belie believe belittle belong bemoan bemuse bend benight bequeath berate bereave beseech beset besiege
  besmirch besot bestow bet betide betray betroth bevel beware bewilder bewitch bid bide bilk billow bind birdie
  birdwatch bisect blab blacken blame blanch blaspheme blat bleed bless blindside blink blither blub blurt blush boast
  bode boggle boil bombard bonk bore borrow bother bounce boycott brainwash braise brandish braze break breastfeed
  breathe brighten bring broaden broil browbeat brutalize budge build bulldoze bumble bump burble burgeon burglarize
  burgle burn bury busk buy cajole calcify calculate calibrate call calve cancel cannibalize canonize capitalise
  capitalize capitulate capsize captivate caramelise caramelize carbonize carboxylate care careen carjack carry carve
  castigate castrate catalyse catalyze catch categorise categorize cater cauterize cavort cease cede celebrate
  centralise centralize certify chafe chant characterise characterize chasten chastise cheapen cheerlead cherish chevy
  chew chide chirp chlorinate choke choose choreograph chortle christen christianize chuckle chuff churn circulate
  circumcise circumnavigate circumscribe circumvent cite civilise civilize clamber clamp clarify clasp classify
  cleanse cleave climb cling clobber clog clothe cloy coagulate coalesce coax coddle codify coerce coexist cohabit
  cohere coincide collaborate collate collateralize collect collide collimate collude colonise colonize colorize
  combine combust come commandeer commemorate commence commend commentate commercialise commercialize commingle
  commiserate commit communicate commute compare compartmentalize compel compensate compete compile complain
  complicate comply comport compose comprehend comprise compute computerise computerize concatenate conceal concede
  conceive conceptualise conceptualize conclude concoct concur concuss condemn condense condescend condone conduct
  confer confess confide configure confine confirm confiscate conflate conform confound confront confuse congeal
  congest congratulate congregate conjoin conjure conk conn connect connive connote conquer consecrate conserve
  consider consign consist consolidate conspire constipate constitute constrain constrict construct construe consult
  consume contain containerize contaminate contemplate contend continue contort contradict contraindicate contravene
  contribute contrive convalesce convene converge convert convey convict convince convoke convulse cooperate
  coordinate cope copulate correlate correspond corroborate corrode corrugate cosign cosponsor cough count counteract
  counterstrike countervail cover covet cower cram crave crawl creak create creep cremate criminalise criminalize
  cringe criticise criticize croak crochet cronk croon cross crouch crucify cruise crumble crump crumple crush
  crystallise crystallize cuddle culminate cultivate cumulate curdle curl curtail customise customize cut dabble dally
  dampen dangle dare darken dart daunt dawdle daydream dazzle deactivate deaden deafen deal debar debase debilitate
  debrief debug debunk decaffeinate decamp decant decapitate deceive decelerate decentralise decentralize decide
  decimate decipher declaim declare declassify declaw decode decolonize decommission decompose decompress deconstruct
  decontaminate decorate decouple decriminalise decriminalize decry decrypt dedicate deduce deduct deem deepen deface
  defame defang defecate defend defer define deflate deflect deflower deforest deform defraud defray defrock defrost
  defuse defy degrade dehumanise dehumanize dehydrate deify deign deject delegate delete delimit delineate delist
  deliver delude delve demarcate demean demilitarize demobilize democratize demodulate demolish demonise demonize
  demonstrate demoralise demoralize demote demur demystify denature denigrate denominate denote denounce denude deny
  depart depend depict deplete deplore deploy depolarize depopulate deport depose deprave deprecate depreciate depress
  deprive depute deputise deputize derail derange deregulate deride derive descend describe desecrate desegregate
  desensitize deserve designate desist despise despoil destabilise destabilize destine destroy destruct detach detain
  detect deter deteriorate determine detest dethrone detonate detoxify detract devalue devastate develop deviate
  devise devolve devote devour diagnose dicker diddle die differ differentiate dig digest digitise digitize dignify
  digress dilapidate dilate dilute diminish dine disable disabuse disaffect disagree disallow disambiguate disappear
  disappoint disapprove disarm disassemble disassociate disavow disband disbar disbelieve disburse discern disclaim
  disclose discolor discolour discombobulate discomfit disconcert disconnect discontinue discourage discover
  discriminate discuss disembark disembody disembowel disenchant disenfranchise disengage disentangle disfigure
  disgorge disgruntle dishearten dishevel disincline disinfect disinherit disintegrate disjoint dislocate dislodge
  dismantle dismember dismiss dismount disobey disorganise disorganize disorient disorientate disown disparage dispel
  dispense disperse dispirit displace displease dispose dispossess disprove disqualify disrobe disrupt diss dissatisfy
  dissect dissemble disseminate dissipate dissociate dissolve dissuade distend distill distinguish distort distract
  distribute disturb diverge diversify divert divest divide divulge do doff domesticate dominate domineer donate doss
  dote douse downgrade download downplay downsize dowse doze drag dramatise dramatize draw drench drill drip drive
  droop drop drown drub dub dumbfound dump dunk dwell dwindle earn ease eat eavesdrop economize edify edit
  editorialize educate eff efface effectuate ejaculate eject elapse elate elect electioneer electrify electrocute
  elevate elicit elide eliminate elope elucidate elude elute emaciate emanate emancipate emasculate embalm embark
  embarrass embattle embed embellish embezzle embitter emblazon embody embolden emboss embroider embroil emerge
  emigrate emit emote empathise empathize emphasise emphasize emplace employ empower emulate emulsify enable enact
  enamor enamour encamp encapsulate encase enchant encircle enclose encode encompass encourage encroach encrust
  encrypt encumber endanger endear endorse endow endure energise energize enervate enfeeble enfold enforce enfranchise
  engage engender engorge engrave engross engulf enhance enjoin enjoy enlarge enlighten enlist enliven enmesh ennoble
  enquire enrage enrapture enrich enrol enroll ensconce enshrine enslave ensnare ensue ensure entail entangle enter
  entertain enthrall enthrone enthuse entice entitle entomb entrain entrap entreat entrench entrust entwine enumerate
  enunciate envelop environ envisage envision epitomise epitomize equalise equalize equate equip equivocate eradicate
  erase erode err erupt escalate eschew espouse espy establish estrange etch eulogize evacuate evade evaluate
  evangelize evaporate eventuate evict evince eviscerate evoke evolve exacerbate exaggerate exalt examine exasperate
  excavate exceed excel except excise excite exclaim exclude excommunicate excoriate excrete excruciate execute
  exemplify exert exfoliate exhale exhaust exhibit exhilarate exhort exhume exist exonerate exorcise expand expect
  expedite expel expend expire explain explicate explode exploit explore expose expound express expropriate expunge
  extend extenuate exterminate externalize extinguish extirpate extol extort extradite extrapolate extricate extrude
  exude exult fabricate facilitate fade fail falsify falter familiarise familiarize famish fantasise fantasize
  fascinate fasten fathom fatten faze federalize feel feign felicitate feminize fend fertilise fertilize fetch
  fetishize fictionalise fictionalize fidget filch fill finagle finalise finalize finance find finish fishtail fix
  fixate flabbergast flatten flatter flaunt flay fledge flee flex flinch fling float flog flounder flout fluctuate
  flummox fluoresce fluoridate fluster fly foist follow foment fondle forbid forebode forecast foreclose forego
  foresee foreshadow foreshorten forestall foretell forewarn forge forget forgive forgo formalise formalize formulate
  fornicate forsake fortify fossilise fossilize foster found fractionate frap fraternize freeload freeze freshen fret
  frighten frizzle frown frustrate fulfil fulfill fulminate fumble fume fumigate fundraise furl furnish gain gallop
  galvanise galvanize garble garner gather geld generalise generalize generate gentrify germinate gestate gesticulate
  get ghostwrite gip gird give glaciate gladden glamorize glaze glean glisten gloat globalise globalize glom glorify
  glower glue glug glut gnash gnaw go gobble goggle gouge govern grab granulate grapple grasp gratify gravitate graze
  greet grieve grimace grind grok grope grovel grow grumble guess guide gurgle gush guzzle gyrate habituate haggle
  hallow hallucinate halt halve handle handwash handwrite hang hanker happen harass harden hark harken harmonise
  harmonize harrow harry hasten hate haul have headbutt headquarter heal hear hearken hearten heave heed heft heighten
  help hesitate hew hibernate hide hie hightail hijack hinder hire hit hitchhike hobble hobnob hoist hold homogenize
  honk hoodwink hop horrify hospitalise hospitalize housebreak houseclean housekeep hover hug hum humanise humanize
  humiliate hunker hurl hurtle hustle hybridize hydrogenate hydrolyze hyperventilate hyphenate hypnotise hypnotize
  hypothesise hypothesize idealise idealize identify idolise idolize ignite ignore illuminate illustrate imagine imbed
  imbibe imbue imitate immerse immigrate immobilise immobilize immolate immortalise immortalize immunize impair impale
  impart impeach impede impel impend imperil impersonate impinge implant implicate implode implore imply impose
  impound impoverish impregnate impress imprison improve improvise impugn impute inactivate inaugurate incapacitate
  incarcerate incase incinerate incise incite include incorporate incriminate incubate inculcate incur indemnify
  indicate indict indispose individualise individualize indoctrinate induce induct indulge industrialise industrialize
  indwell infatuate infect infer infest infiltrate inflame inflate inflect inflict inform infringe infuriate infuse
  ingest ingrain ingratiate inhabit inhale inherit inhibit initialise initialize initiate inject injure innervate
  innovate inoculate inquire inscribe inseminate insert insinuate insist inspect inspire instal install instantiate
  instigate instil instill institute institutionalise institutionalize instruct insulate insure integrate intend
  intensify interact interbreed intercalate intercede intercept interconnect interfere interject interlace interleave
  interlink intermarry intermingle intermix internalise internalize internationalize interpolate interpose interpret
  interrelate interrogate interrupt intersect intersperse intertwine intervene interweave intimidate intone intoxicate
  introduce introspect intrude intubate intuit inundate inure invade invalidate invent invert invest investigate
  invigorate invite invoke involve ionise ionize irk irradiate irrigate irritate isolate italicize itch itemize
  iterate jabber jaywalk jeer jell jeopardise jeopardize jettison jilt join josh jostle jump justify juxtapose keep
  kick kidnap kill kindle knead kneel know lade lam lambast laminate languish larn lash laud launch launder lave lay
  laze lead lean learn leave legalise legalize legislate legitimise legitimize lend lengthen lessen let levitate levy
  liaise liberalise liberalize liberate lick lie lift ligate lighten like liken linearize linger lionize liquefy
  liquidate liquify listen litigate live liven loathe localise localize locate loiter loll look loom loosen lop lose
  lowball lubricate lurch lurk luxuriate lynch macerate madden magnetise magnetize magnify maim mainline maintain make
  malnourish maltreat manage mangle manhandle manifest manipulate mar marginalise marginalize marinate marry marvel
  masturbate match materialise materialize matriculate maximise maximize mean mechanise mechanize meddle medicate
  meditate meet melt memorialize memorise memorize mend menstruate mention merge mesmerise mesmerize metabolise
  metabolize metamorphose metastasize migrate militarize militate mince mineralize mingle miniaturize minify minimise
  minimize misalign misapply misappropriate misbehave miscalculate miscarry miscast misconstrue misdirect misguide
  mishandle misidentify misinform misinterpret misjudge mislead mismanage misplace mispronounce misread misrepresent
  miss misspell misstate mistime mistreat misunderstand mitigate mix mobilise mobilize modernise modernize modify
  modulate moisten moisturise moisturize molder molest mollify monetise monetize monopolise monopolize mop moralize
  morph mortify mosey mosh motivate motorise motorize mottle moulder mount mourn move mow muffle multiply mumble
  mummify muse muster mutate mutilate mutter mystify mythologize nab nag narrate nationalise nationalize natter
  naturalise naturalize nauseate navigate necessitate negate negotiate nestle nettle neutralise neutralize niggle
  nitpick nock nod nominate nonplus normalise normalize notarize notate notify nourish nudge nullify nuzzle obey
  obfuscate objectify oblige obliterate observe obsess obstruct obtain obviate occlude occupy occur offend offer
  officiate offload ogle omit ooh operate opine oppose oppress opt optimise optimize orchestrate ordain organise
  organize orientate originate oscillate ossify ostracise ostracize oust outbid outcall outclass outdo outflank
  outgrow outlast outlive outmaneuver outmatch outmode outnumber outpace outperform outplay outrank outrun outscore
  outsell outshine outsmart outsource outstrip outvote outweigh outwit overachieve overact overarch overawe overbear
  overcome overcompensate overcook overcrowd overdo overdose overdress overeat overemphasize overexpose overextend
  overfeed overfill overhear overheat overindulge overjoy overlap overlie overlook overpay overplay overpopulate
  overpower overprice overproduce overrate overreach overreact override overrule overrun oversee overshadow overshoot
  oversimplify oversleep overspend overstate overstay overstep overstock overstretch overstuff overtake overtax
  overtop overturn overvalue overwhelm overwinter overwork overwrite ovulate owe oxidise oxidize oxygenate pacify
  paginate paint palpate pamper pant parallelize paralyse paralyze parch pare parse partake participate pass
  pasteurize pat patronise patronize pay peck peddle peek peel peer penalise penalize penetrate perceive percolate
  perform perfuse perish perjure permeate permit permute perpetrate perpetuate perplex persecute persevere persist
  personalise personalize personify perspire persuade pertain perturb peruse pervade pester petrify philander
  philosophize pick pierce pilfer pillory placate plagiarise plagiarize plead please plod plow plunge pluralize ply
  poach podcast poke polarise polarize politicise politicize politick pollinate pollute polymerize ponder popularise
  popularize populate portend portray pose possess postpone potentiate pounce pour practise prance pray preach
  prearrange precede precipitate preclude preconceive predate predecease predestine predetermine predict predispose
  predominate preempt preen preexist prefabricate prefer prefigure preform preheat prejudge premeditate preoccupy
  preordain prepare prepay prerecord prescribe preserve preside pressurise pressurize presume presuppose pretend
  prettify prevail prevent prioritise prioritize prise privatise privatize probe proceed proclaim procrastinate
  procreate procure prod produce profess professionalize proffer prohibit proliferate prolong promote promulgate
  pronounce proofread propagandize propagate propel prophesy propose propound prorate prorogue proscribe prosecute
  proselytize prosper protect protract protrude prove provide provoke prowl pry publicise publicize publish pull
  pulsate pulverise pulverize pummel punctuate punish purify purl purloin purport pursue push pussyfoot put putt
  puzzle qualify quantify quantize quash quell quench quicken quieten quit quote radiate radicalize raise ramble
  randomise randomize rankle ransack rarefy rasterize ratify rationalise rationalize raven ravish raze reabsorb reach
  reacquaint react reactivate read readjust readmit reaffirm realign realise realize reallocate reanimate reap
  reappear rearm rearrange reassemble reassert reassess reassign reassure reave reawaken rebind reboot rebuild rebuke
  rebury rebut recalculate recall recant recapitulate recapture recast recede receive recharge reciprocate recite
  reckon reclaim reclassify recline recode recognise recognize recoil recollect recombine recommence recommend
  recommit reconcile recondition reconfirm reconnoiter reconquer reconsider reconstitute reconstruct reconvene recount
  recoup recover recreate rectify recuperate recur recurve recuse recycle redden rede redecorate rededicate redeem
  redefine redeploy redesign redevelop redirect rediscover redistribute redline redo redouble reduce reek reelect
  reenact reestablish reevaluate reexamine refashion refer refinance refine refinish reflect refloat refocus
  reformulate refract refresh refrigerate refuel refurbish refuse refute regain regale regard regenerate register
  regroup regrow regularize regulate regurgitate rehabilitate rehash rehear rehearse reheat rehouse reify reignite
  reimburse reimpose reinforce reinstall reinstate reintegrate reinterpret reintroduce reinvent reinvigorate reiterate
  reject rejoice rejoin rejuvenate rekindle relate relax relearn relegate relent relieve relinquish relive reload
  relocate rely remain remake remand remarry remediate remember remind reminisce remit remodel remonstrate remount
  remove remunerate rename rend render renegotiate renew renounce renovate reopen reorder reorganise reorganize
  reorient repaint repay repeat repel repent rephrase replace replant replenish replicate repossess repot represent
  repress reprimand reprise reprocess reproduce reprove republish repudiate repulse require reread rerun rescale
  reschedule rescind reseal resect reseed resell resemble resent reset resettle reshape reshoot reside resign resist
  resize resolve resonate resound respond restart restate restock restore restrain restrict restructure resubmit
  resume resurface resurrect resuscitate ret retain retaliate retard retch retell rethink retire retool retouch
  retrace retract retrain retransmit retrench retrieve retry reunify reunite reuse revalue revamp reveal reverberate
  revere revert revile revise revisit revitalise revitalize revive revolutionise revolutionize revolve rewire reword
  rework rewrite rid ride rile rip ripen rise ritualize rive roam rob roil roleplay roll rollick romanize romanticise
  romanticize rotate rouse rove rub rubberize ruffle ruminate rumple run rustle sadden sag sail salivate salute
  sanctify sandbag sanitise sanitize sate satiate satirise satirize satisfy saturate save savor savour say scan
  scandalize scare scatter scavenge scintillate scissor scoff scold scoot scour scram scramble screw scrimp scrounge
  scrub scrutinise scrutinize scry scud sculpt scurry sear secede seclude secrete secularize seduce see seek seel seem
  seep seethe segregate seize select sell send sensitize sequester serialise serialize serve settle sever sew
  sexualise sexualize shadowbox shake shamble sharpen shatter shave sheathe shed shelve shew shine shirk shiver shoo
  shoot shoplift shorten shout shove show shrink shrivel shudder shuffle shun shush sicken sidestep sidle sift
  sightsee signify simmer simplify simulate sing singe sink sinter sit situate sizzle skimp skip skitter skulk skydive
  slacken slake slam slap slash slather slay sleepwalk slink slither slog slosh slurp smatter smite smolder smother
  smuggle snarf snatch snicker sniff snog snore snort snuggle soak soar socialise socialize sodomize soften solarize
  solder solemnize solicit solidify solve soothe sow spacewalk spay speak specialise specialize specify spectate
  speculate spellbind spend spew spin spit spoil sponsor spout sprawl sprinkle sprout spurn sputter squall squander
  squawk squeeze squirm stabilise stabilize stagger stagnate stammer stand standardise standardize stare stargaze
  start startle starve stay steal steam steamroll steer sterilise sterilize stiffen stifle stigmatise stigmatize
  stimulate stink stipple stipulate stir stoke stomp stonewall stop stow straggle straighten straiten strangle
  stratify streamline strengthen strike strive strop strum stumble stun stupefy stutter stylise stylize subcontract
  subdivide subdue subjugate submerge submit subscribe subside subsidise subsidize subsist substantiate subsume
  subtract subvert succeed succumb suck suckle sue suffer suffice suffocate suffuse sugarcoat suggest summarise
  summarize summon sunbathe sunder supercede supercharge superimpose superintend supersede supervise supplant
  supplicate suppose suppress surcharge surmount surpass surround surveil survive suspect suspend sustain swaddle
  swallow swap sway swear sweep sweeten swelter swim swindle swing swipe swivel symbolise symbolize sympathise
  sympathize sync synchronise synchronize syncopate synthesise synthesize systematize tabulate tailor take talk tamper
  tantalise tantalize tarry teach teem teeter teethe teleport telescope televise tell tempt tend terminate terrify
  terrorise terrorize testify thank theorise theorize thicken thieve think thrash threaten thresh thrive throb throw
  thrust thump thwart tighten tilt tink titillate titrate titter toddle tog toil tolerate topple toss totter toughen
  tousle traipse trample tranquilize transact transcend transcribe transfigure transfix transform transfuse transgress
  translate transliterate translocate transmit transmute transpire transpose traumatise traumatize travel treat
  tremble trespass trivialise trivialize trot troubleshoot trounce trudge try tsk tuck tug tumble turn tut twiddle
  twine twirl twitch typecast typeset typify ulcerate unarm unbend unbind unblock unbox unbridle unbuckle unburden
  unbutton unchain unclog unclothe unclutter uncompress uncork uncouple uncover underachieve underdevelop
  underestimate undergird undergo underlie underline undermine undernourish underpay underperform underpin underplay
  underprice underrate underscore undersell undersign understand understate undertake undervalue underwrite undo
  undock undress undulate unearth unfasten unfold unfreeze unfurl unhinge unhook unify unionize unite unlearn unleash
  unload unlock unmake unman unmask unnerve unpack unpick unplug unravel unroll unscramble unscrew unseal unseat
  unsettle unsheathe untangle untie unveil unwind unwrap unzip upbraid update upend uphold upholster upload uprise
  uproot urbanize urge urinate use usurp utilise utilize vacate vaccinate vacillate validate vandalise vandalize
  vanish vanquish vaporise vaporize variegate vary veer vegetate vend venerate ventilate verbalize verify vex vibrate
  victimise victimize vie vilify vindicate violate visualise visualize vitiate vitrify vocalize vouch vow vulcanize
  wade waft waggle wail wait waive waken walk wallop wallow wander wane want warble warn watch waver weaken wean
  weaponize wear wed weep weigh welch wend westernize wham wheedle whelm whet whine whinny whirl whish whistle whiten
  whoop whop widen wield wiggle win wince windsurf wink winnow wipe wisecrack wish withdraw wither withhold withstand
  wive wobble womanize wonder woo worsen wrap wreak wreathe wrench wrest wrestle wriggle wring write writhe yammer
  yearn zap`;

export const OFTEN_VERBS = `
  abort abseil absent abstract abuse accent ache act addict address adduct adulterate advance advert advocate
  affiliate affront aggregate aid ail aim airbrush airlift airmail alarm alert alloy allure alternate amalgamate
  ambush amnesty amount anagram anchor angle animate annex answer ante antic ape apparel appeal applique approach
  appropriate approximate arbitrage arch archive armour array articulate asphalt aspirate assault assay assent
  associate asterisk attack attempt attenuate attire auction auctioneer audit audition autoclave autograph autopsy
  avail avalanche average awake award awe ax azure baa babbitt bach backfire backhand backlash backlog backpack
  backspace backstop backstroke badger bail bait balance bale balk balloon ballyhoo ban bang bankroll bankrupt banquet
  banter bar barbecue barbeque barber bard bare barf bargain barge bark barrack barricade barter base bash basset bat
  batch batik batten batter baulk beacon bead beam bebop beep beeswax beetle beggar belay belch bellow bellyache belt
  bench benefice benefit berth bias bib bicker biff bifurcate bight bike bilge billet binge birch birr bitch bite bitt
  bivouac blabber blackball blackguard blackjack blacklist blackmail blacktop blare blarney blast blather blaze blazon
  bleach bleat bleep blemish blend blight blind blindfold blinker blister blitz blitzkrieg bloat blob block blockade
  blog bloom blossom blotch blow blubber bludgeon blueprint blunder blunt blur bluster bob bobble bobsled bog bogey
  boldface bolster bolt bomb bong boo boob boogie boom boomerang boondoggle boost bootleg bootstrap booze bop border
  botch bottleneck bound bow bower bowl brace bracket brad brag braid braille brainstorm brake brand brave bravo brawl
  bray breach breakfast bream breaststroke breed brevet brew bribe bridge bridle brim brine bristle broach broadcast
  brocade broker bronze brooch brood brook broom browse bruise brunch brush bubble buccaneer buck bucket buckle bud
  budget buff buffer buffet bug bugger bulge bulk bull bulldog bulletin bulletproof bullshit bully bulwark bum bunch
  bundle bung bungle bunker bunt buoy bur burke burl burlesque burnish burp burrow burst bus buss bust bustle butcher
  butt butterfly buttonhole buttress buzz bypass cabal cabbage cable cache cackle caddie caddy cakewalk calender
  caliper callus calm camber camouflage camp campaign can canal candy cane canker canoe canopy canter cantilever
  canton canvass cap caper caption capture caravan carbonate caress caricature carmine carol carouse carp carpet cart
  cascade cash cashier casket cast catalog catalogue catapult catcall caucus caulk cause causeway caution cave cavil
  caw cement censor censure census centre centrifuge cere certificate chaff chagrin chalk challenge chamfer champ
  change channel chaperon chaperone char charcoal charge chariot charleston charm chart charter chase chasse chat
  chatter chauffeur cheat check checker checkmate cheep cheer cheese chelate cheque chequer chicane chill chime chine
  chink chip chisel chitchat chloroform chock chomp chop chord chorus chrome chronicle chuck chug chunk cinch cipher
  circle citrate clack claim clamor clamour clang clank clap clapboard claret clarion clash clatter claw clean clear
  cleat clench clew click climax clinch clink clinker clip cloak cloister clone clop close clot cloture clout cluck
  clunk cluster clutch clutter coach coal cobble cobblestone cock cocker cockle cocoon cod cog coif coiffure coil coin
  coke collapse collar color colour comb combat comfort command comment commune compact compass compassionate compere
  complete compliment compound compress compromise con concentrate concern concert concertina concord confection
  confederate conflict conga conglomerate conjecture conscript consent console consort consummate contact contest
  contract contrast control converse convolute convoy coo cook cool cooper copy copyright coquette corbel corduroy
  cork corkscrew cornice corral correct corrupt corset cosh cost costume couch counsel counter counterattack
  counterbalance counterclaim counterfeit countermand counterpoint counterweight couple covenant cowhide cowl cox crab
  crack crackle cradle cramp crane crank crap crash crate crawfish crayon craze cream crease credit creosote crepe
  crib crick cricket crimp crinkle cripple crisscross critique crock crop croquet crossbreed crosscut crow crowd crown
  crumb crunch crusade crust cry cub cube cuckold cuckoo cudgel cue cuff cull curb cure curry curse curtsy curve
  cushion cuss cycle cypher dab dado dam damage damascene damn damp dance dapple darn dash dateline daub dawn daze
  debate debauch debit debut decay decease decline decoy decrease decree default defeat defile degas degenerate delay
  deliberate delight deluge demand demise demo dent deposit desert desiccate design desire desolate despatch detour
  detox diagram dial dibble dictate diffuse dike dim dimple din ding dip direct disarray discard discharge discipline
  disco discord discount discourse discredit disdain disfavor disgrace disguise disgust dishonor dishonour disillusion
  dislike dispatch display dispute disquiet disregard disrespect dissent distemper distrust ditch dither ditto dive
  divorce dj dock docket document dodge dogfight domicile don dong doodle doom dope dose dot double doubt douche
  dovetail dower draft dragoon drain drape drawl dread dream dredge dress dribble drift drink drivel drizzle drone
  drool dropkick drudge drum dry drydock duck dull dummy dun dung dupe duplex duplicate dwarf dye dyke dynamite eagle
  earmark ebb echo eclipse eddy egress elaborate electroplate elongate email embargo embrace emcee empty enamel encore
  encounter end endeavor endeavour envy epoxy equal erect escalade escape escort esteem estimate evert evidence
  excerpt exchange excuse exempt exercise exile exit expatriate experience experiment export extract exudate eyeball
  eyewitness face facsimile fag faggot fagot fake falcon fall fan fancy fare farrow fart fashion favor favour fawn fax
  fear feast feather feature federate feed feint fell felt ferment ferret ferry fester festoon fete fetter feud fib
  fiddle fight figure file filet filibuster filigree fillet filter fin financier fink fire firebomb fireproof fish
  fissure fistfight fit fizz fizzle flagellate flail flake flank flap flare flash flavour fleck fleece fleet flick
  flicker flip flirt flit flock flood floodlight flop floss flounce flour flourish flow flub fluff flunk flurry flush
  flute flutter foal foam fob focus fodder foil fold foliate fool foolproof footnote forage foray forbear force
  forearm forebear forfeit fork form format fort foul founder fowl fox foxtrot fracture frame frank fray frazzle
  freckle free freelance freewheel frequent fresco fright frisk fritter frizz frock frolic frost froth fry ftp fuck
  fudge fuel fullback function funk funnel furlough furrow fuse fuss gab gad gag gaggle gall gamble gangrene gaol gape
  garage garb gargle garland garnish garrison garrote garter gash gasp gauge gawk gaze gazette gear gee gel
  gerrymander geyser ghost gi gibber gibbet gibe giggle gild gimp gin ginger girdle girth glamour glance glare gleam
  glide glimmer glimpse glint glitter gloss glow gnarl goad gong goof google goose gore gorge graduate graft grain
  grandstand grant grate gravel grease griddle grill grime grin grip gripe grit grizzle groan groin groom groove
  grouch grouse grout growl grub grudge grunt guarantee guard guesstimate guffaw guillotine gull gulp gum gut gutter
  gyp hack hackle hail hale halter hammer hamper hamstring handcraft handcuff handicap hap harangue harbinger harbor
  harbour hare harlequin harm harness harp harpoon harvest hash hassle hatch haunt haw hawk hazard head headline heap
  heat heckle hector hedge heel heist hem henna herald herd hex hibachi hiccup highlight hike hint hiss hitch hive
  hoard hoax hob hock hoe hog holler homestead hone honeycomb honeymoon honor honour hoodoo hook hoot hoover hope
  horseshoe hose howl huckster huddle huff hulk humble humbug hump hunch hunt hurdle hurrah hurry hurt hush husk
  hydrate hydroplane hype hypertrophy hyphen idle implement import imprint incarnate incense incline increase indent
  indenture index inebriate infix influence ink inlay inset insult inter interchange interdict interlock intern
  interview intimate intrigue introvert invalid invoice issue jab jackknife jackrabbit jade jag jail jam jangle jar
  jaundice jaunt jaw jawbone jerk jest jet jib jibe jig jiggle jimmy jingle jinx jitterbug jive jockey jog joke jolt
  jot joust joyride judge jug juggle julienne jumble jumpstart junk junket jut kayak kayo keel kennel kern keynote
  kink kip kiss kite kneecap knell knit knock knot knuckle kowtow label labour lace lacerate lack lacquer lactate
  laden ladle lag lame lament lampoon lance land lap lapse lard lark lasso latch lather laugh lavish layer leach leak
  leap leapfrog lease leaven lecture leech leer legitimate levant lever leverage libel licence license lighter lilt
  limber lime limit limp link lipstick lisp list lithograph litter load loaf lob lobby lock lodge loft log loop loot
  lope lounge love lower lube luff lug luge lull lumber lump lunge lure madder madrigal mail malfunction malign malt
  mambo manacle mandate maneuver manicure manoeuvre mantle manufacture map maraud marcel march marinade mark maroon
  marshal mash mask masquerade massacre massage master mastermind mate matte matter mature maul may meander measure
  mediate meld mellow menace mentor meow merchandise merit mesh meter mew microfilm miff might mildew milk mill mime
  mimeograph mimic mine minister minstrel mire mirror misconduct misfire mismatch misprint misquote mist mistake
  mistrust misuse miter moan mock moderate mold molt monger monitor moo mooch moonshine moor moot mope mortar mortise
  mothball motley motorbike motorboat motorcycle mould moult mountaineer mousse muck muddle muff mug mull munch
  munition murk murmur mush mushroom muss must mutiny muzzle nail name nap narrow need needle neglect neigh neighbour
  nest net nett neuter nibble nick nickname nip nitrate nix noose nosedive nosh notch note notice nucleate nuke nurse
  nurture object obligate obscure obstinate occult offset oink ooze open order ordinate orient ornament outcrop outcry
  outgo outlaw outline outrage overburden overcharge overdrive overestimate overflow overhang overhaul overlay
  overload overprint oversupply overthrow overuse own oyster pace pack package pad paddle padlock pair pal palaver
  palisade pall palm palsy pan pander panel panhandle panic pantomime parachute parade paragraph parallel paraphrase
  parcel pardon park parlay parley parody parole parrot parry partition paste patch patent patrol patronage patter
  pause pave paw pawn peach peal pedal pedicure pee peep peeve peg pelt pen pepper perch perfect perforate perfume
  peril perk perm peroxide pervert pestle pet petition phone photocopy photograph phrase picket pickle picnic piddle
  pigeonhole piggyback pigment pile pillage pin pinch ping pinion pinnacle pinpoint pioneer pip pipe pique pirate
  pirouette piss pit pitch pitchfork pith pity pivot placard place plague plait plan plank plaster plat play pleat
  pledge plonk plop plot plough pluck plug plumb plume plummet plump plunder plunk pock pockmark pod point poise
  poison pole polish polka poll pollard polychrome pomade pommel pompadour pontificate pooch pool pop pore port posit
  post postmark postulate potter pouch poultice pound pout powwow practice praise prang prank prattle prawn preamble
  precis precondition predicate preface prefix prejudice prelude premier premiere premise presage present press
  preview prey prick prickle prim print prize probate proctor profane profit profiteer programme progress project
  prolapse promenade promise prompt prop prostitute prostrate protest prune psalm pucker puddle puff puke pulp pulse
  pumice pump pun punch puncture punt pup purchase puree purge purr purse putter putty pyramid quadruple quaff quail
  quake quarantine quarrel quarry quaver query quest question queue quibble quickstep quilt quintuple quip quirk
  quiver quiz race rack racket raffle raft rafter rag rage raid rail raiment rain rake rally ram ramp rampage range
  rant rap rape rappel rasp rat ratchet rattle ravage rave ravel razz ream rear rebate rebel rebound rebroadcast
  rebuff recap recess recompense record recruit redact redress reef reel reeve referee refill refit reform refrain
  regress regret reign rein reincarnate reissue relapse relay release relish remark remedy renegade renege rent repair
  repatriate repeal replay replete reply report repose reposition reprieve reprint reproach reprobate repurchase
  repute request requisition rescue reserve reshuffle resort respect rest result retail retake reticulate retort
  retread retreat retrofit retrograde retrospect return rev revel revenge reverence reverse review revoke revolt
  reward rhyme rick ricochet riddle ridge ridicule riff riffle rig rim rime ring rinse riot riposte ripple risk rival
  rivet roach roar roast robe rock rollerblade romance romp rook roost root rosin rot rouge round rout rubbish ruck
  rue ruff ruin rule rumba rumble rummage rumour rumpus rupture rush rust rut saber sabotage sabre sack sacrifice
  saddle safeguard salaam sallow salvage salve samba sanction sand sandblast sandpaper sap sashay sass sauce saunter
  saute savvy saw scab scald scale scallop scalp scam scamp scamper scant scarf scat scent schedule schlep schmooze
  scoop scorch score scorn scotch scourge scout scowl scrabble scrap scrape scratch scrawl scream screech screen
  scribble scribe scrimmage scroll scrunch scruple scuff scuffle scull sculpture scum scupper scuttle scythe seal
  seaplane search seat secure sedate sediment seed seesaw segment segue seine semaphore sense separate serenade
  serrate set shack shackle shade shag sham shame shampoo shanghai shape share shark shear shell shellac shepherd
  shield shift shill shimmer shimmy shingle ship shipwreck shit shoal shock shoehorn shop shortlist shovel shower
  shred shriek shrill shrimp shrine shroud shrug shuck shunt shut shuttle shy sic sideline sideswipe sidetrack sieve
  sigh sign signal signpost silhouette silkscreen silt simper sin sip siphon sire skank skate skateboard sketch skew
  skewer ski skid skim skipper skirmish skirt skittle skylark skyrocket slack slag slalom slander slang slant slat
  slate slaughter slaver sled sledge sledgehammer sleek sleep sleet sleigh sleuth slew slice slide slime sling slip
  slit sliver slobber slop slot slouch slough slow slug sluice slumber slump slur slush smack smash smear smell smelt
  smile smirk smock smoke smooch smooth smoulder smudge smut snack snafu snag snake snap snare snarl sneak sneer
  sneeze sniffle snigger snip snipe snitch snivel snooker snoop snooze snorkel snow snowball snowboard snowmobile
  snowshoe snub snuff snuffle sob sock sojourn solace solo sonnet soot sop sophisticate sound soundproof sour spade
  spam span spangle spank spar spare spark sparkle spat spatter spawn spear spearhead speckle speed spell spice spiel
  spike spill spiral spite splash splat splatter splay splice splint splinter split splotch splurge splutter sponge
  spoof spook spool spoon spot spotlight sprain spray spread spring sprint spritz spruce spud spur spurt spy squabble
  square squash squat squeak squeal squeegee squelch squint squirt squish stab stack staff stag stage stain stake
  stale stalemate stalk stall stamp stampede star starboard starch stash state station staunch stave steady steamer
  steamroller steep stem stencil step stew stick sting stint stitch stockade stockpile stooge stool stoop stopper
  store storm straddle strafe strain strand strap stray streak stream stress stretch striate stride string strip
  stroke stroll struggle strut stub stucco stud study stuff stump stunt stymie sub subject sublease sublet sublimate
  sublime submarine subordinate subpoena substitute subtitle succor succour suction suds suffix sugar suit sulfate
  sulfur sulk sully sulphur summit summons sunburn suntan sup supple supplement supply support surf surfboard surfeit
  surge surmise surprise surrender survey suture swab swag swagger swamp swan swank swarm swash swat swathe swatter
  sweat swell swerve swig swill swirl swish switch swoon swoop swoosh swot syndicate syphon syringe tack tackle tag
  tailgate taint talc tally tame tamp tampon tan tangle tap taper tar tariff tarmac tarnish taste tat tattle tattoo
  taunt tax taxi tear teargas tease tee telecast telegraph telephone telex temper tender tense term terrace test
  tether thaw thermostat thirst thread thrill throne throng throttle thrum thud thumb thumbtack thunder thwack tick
  ticket tickle tide tidy tie tile till tiller tin tincture ting tinge tingle tinker tinkle tinsel tint tip tipple
  tiptoe tire tithe toady toast toboggan toenail toggle toll tomahawk tonsure tool toot tope torment torture tot total
  tote touch tour tourney tout tow tower toy trace track trade trademark trail train tram tramp transfer transit
  transplant transport trap trash travail traverse travesty trawl tread treasure treble trek trellis trench
  triangulate trice trickle trifle trigger trill trim triple triplicate triumph troll trouble trowel trump trumpet
  truncate trundle truss trust tucker tunnel turf turtle tusk tussle tutor twaddle twang tweak tweet twig twill twin
  twinge twinkle twist twit twitter umpire unbalance undercoat undercut underlay understudy unfit unicycle upgrade
  uplift upset upstage usher utter vacuum valet vamp varnish vault vaunt veil velcro veneer vent venture verdigris
  vermilion vest vet veto victual videotape view visa visit vitriol void volley volunteer vomit voodoo vote vroom wad
  waddle waffle wag wager waitress wake waltz wank wanton ware warp warrant wash waste watercolour waterproof wattle
  wave wax weatherproof weave wedge weightlift welcome weld welsh welt welter wench wet whack whale wharf wheel
  wheelbarrow wheeze whelk whelp whiff whimper whip whir whirlpool whirr whisk whisker whisper whiteout whitewash
  whittle whiz whizz wholesale whoosh whore will wilt winch wind wing winkle wire wiretap witness work worry worship
  wound wow wrack wrangle wreck wrinkle xerox yacht yak yank yap yarn yaw yawn yell yelp yen yield yip yodel yoke yowl
  zest zigzag zip zipper zone zoom`;

export const SELDOM_VERBS = `
  access accession account ace advantage adventure age air alibi alien alligator allowance ally ambition anger anguish
  antique apprentice arm armor article ash atrophy automobile axe baby bachelor back badge bag bald ball ballast
  ballot band bandage bank barb barrage barrel bath battle bay bayonet beach beak bean beard beaver bed beef bell
  belly berry better bicycle bill bin birth blackberry blank blanket bloody blot bluff board boat bond bone bonnet
  book boot bosom boss bottle bottom box brain branch brazen bread breast breeze brief brigade brisk broadside brown
  buffalo bugle bunk burden burr bush bushel busy butter button cab cabin cage cake calendar callous candle cannon
  cant canvas capsule card career carpenter cartoon cartwheel castle cat cavern center chain chair chairman chamber
  champion chance chap cheek chin choir chute circuit clam class clerk clock closet closure cloud clown club clue
  clump coast coat code coffin commission complement complexion compost concrete condition cone conjugate content
  contour cop copper cord core corn corner cotton countenance court cow craft crescendo crest crew crimson crisp crook
  cup curtain date deaf deck defect despair detail devil dice diet dimension dirty disadvantage discontent dish disk
  dismay disorder distress divine dizzy doctor dog down draught drug duel dusk dust edge effect egg elbow engineer
  entrance essay exact eye factor faint fair fantasy farce farm fast fate father fatigue fault fee fence field film
  fine finger fingerprint flag flame flavor flaw flesh flight flower flux fog ford foreground forward fragment
  franchise freak freight french fringe frog front fruit fund further gage gang gap garden garment gas gate gentle
  gesture gift glass glory golf gossip gown grace grade graph grass grave grey gross ground guy habit ham hand hat hay
  haze helm hemorrhage hinge hole holiday hollow homer honey hood hoof hoop horn hound house hue hull humor humour
  hunger hymn ice impact inch inconvenience initial input instance instrument interest interlude intermediate
  inventory iron jack jacket japan jazz jelly jewel joint jolly journey joy keen key kid kit kitten knife knight labor
  ladder lamb landscape last leaf league leash leather letter level light line loan long loose lord lot lunch lust
  lyric machine major manifold manure marble market martyr mass mat medicine mess message microwave mind mint mob
  model monkey moon moonlight mortgage mother motion motor mound mouse mouth mud muddy mulch murder mute near neighbor
  nerve nickel nose numb number nut occasion oil okay omen orb orbit orphan outfit output overcast page pain pale par
  part partner pasture pattern peak pearl pencil pension phase picture piece pig pillow pilot pimp pine pink plain
  plane plant plate plight pocket police porter position posture pot powder power price pride prime privilege process
  profile program proof proportion proposition prospect provision purple quack quarter quarterback queen queer quiet
  rabbit racketeer radio railroad ranch rank ransom rate ration ray razor ready reason receipt refund remainder
  rendezvous research respite rib rice rifle rocket roof rope rough route row rubber rubric rumor saint salt sample
  sandwich satellite savage scaffold scar scheme school script seam season sentence sequence service sex shadow shaft
  shallow shank sheer sheet shelter shin shirt shore shoulder shutter sick sight silence silver single skin skunk
  slave slick slight slim slope slum smart snail soap sober sod soil sole somersault sorrow soup space speck sport
  spree squire stable staple steel stereotype stock stomach stone straw stripe structure style sum sun taboo tail
  tango tank tape target task tenant tent tenure thatch theme thin title toe tone tongue top torch torpedo towel
  traffic trance transition tremor trend trick trip troop truck tube tune type up vacation vagabond value vein verge
  verse voice voyage wage wallpaper wan ward warehouse warm water watercolor weary weather web wee weed weekend weight
  well widow wine winter witch wolf worm worst wrong yellow zero zinc`;
