// Opposites and members of one series fill the same slots and lie together in any table, just as synonyms do.
import { words } from '../../text/languages/language';

/** Model-labelled. */
const SERIES = words(`
  high:low:zero:higher:lower:upper:greater:highest:lowest large:small:larger:smaller big:small:little long:short
  wide:narrow fast:slow strong:weak light:dark light:heavy hot:cold:warm:cool good:bad:better:worse:best:worst new:old
  young:old early:late:earlier:later easy:hard:difficult simple:complex hard:soft cheap:expensive rich:poor full:empty
  true:false right:wrong positive:negative public:private:protected local:remote:global static:dynamic major:minor
  maximum:minimum max:min manual:automatic optional:mandatory:required absolute:relative horizontal:vertical
  inner:outer verbose:succinct:concise left:right:top:bottom:middle:front:rear north:south:east:west
  first:second:third:fourth:fifth:last:next:previous two:three:four:five:six:seven:eight:nine:ten:hundred:thousand
  red:green:blue:yellow:orange:purple:black:white:grey:gray:brown:pink second:minute:hour:day:week:month:year
  spring:summer:autumn:winter morning:afternoon:evening:night width:height:depth row:column header:footer
  open:close start:stop start:end start:finish begin:end pause:resume add:remove add:subtract:multiply:divide
  create:delete create:destroy insert:delete read:write reader:writer get:set push:pull push:pop send:receive
  sender:receiver show:hide expand:collapse accept:reject allow:deny:block:forbid grant:revoke buy:sell buyer:seller
  win:lose gain:loss profit:loss rise:fall success:failure succeed:fail pass:fail enter:exit enter:leave join:leave
  request:response question:answer problem:solution cause:effect source:target source:destination client:server
  parent:child ancestor:descendant producer:consumer teacher:student attack:defence:defense attacker:defender:victim
  man:woman male:female boy:girl father:mother son:daughter brother:sister husband:wife king:queen war:peace`).map(
  (series) => series.split(':'),
);

/** `enable` and `disable`, `import` and `export`, `safe` and `unsafe`: one stem with two of these. */
const PREFIXES = [
  '',
  ...words('un non non- in im ir il dis de en ex out up down over under pre post sub super a anti'),
];

const stems = (word: string): string[] =>
  PREFIXES.filter((prefix) => word.startsWith(prefix) && word.length - prefix.length > 2).map((prefix) =>
    word.slice(prefix.length),
  );

/** Of two normal forms. */
export const contrast = (a: string, b: string): boolean =>
  stems(a).some((stem) => stems(b).includes(stem)) || SERIES.some((series) => series.includes(a) && series.includes(b));
