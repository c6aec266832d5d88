import { fra, ita, por, spa } from 'stopword';
import { endings, pluralsThenForms, words, type Language } from './language';

export const french: Language = {
  markers: words(
    'le la les de des du un une et est dans pour que qui sur avec pas au aux ce cette vous nous sont en il',
  ),
  stopWords: new Set([
    ...fra,
    ...words(`
      aujourd hui afin ainsi alors après assez aucun aucune aussi autant autre autres avant beaucoup bien car ça celle celles celui
      cependant certain certaine certaines certains ceux chacun chacune chaque chez ci comme comment contre depuis dès
      déjà devez devons devrait devriez doit doivent donc dont elles encore ensuite entre également fait faut font jamais
      jusqu là laquelle lequel lesquelles lesquels lors lorsqu lorsque mêmes moins non parce parfois parmi pendant peu
      peut peuvent plus plusieurs plutôt pourquoi pourra pourrait pourtant pouvez pouvoir pouvons puis puisqu puisque
      puisse quand quelque quelques quoi selon seulement si sinon sous souvent tandis tant tel telle telles tels toujours
      tous tout toute toutefois toutes très trop vers voici voilà vos`),
  ]),
  connectors: new Set(['de', 'd', 'du', 'à']),
  inflection: pluralsThenForms(
    'eaux>eau aux>al,au,ail eux>eux,eu ss>ss ées>ée,é,er és>é,er s',
    `ée>é é>er eront>er erait>er era>er aient>er ait>er ez>er ent>er,e ant>er
     ive>if elle>el enne>en ière>ier euse>eux ale>al ante>ant ente>ent e>er`,
    'cours fois temps donnée corps fils mois pays poids sens moment document parent client élément composant courant',
  ),
};

export const spanish: Language = {
  markers: words('el la los las de del un una y es en que por para con se su al como más'),
  stopWords: new Set([
    ...spa,
    ...words(`
      ahora algo alguna algunas algunos algún ante antes aquel aquella aquí así aunque aún bajo cada casi cual cuales
      cualquier cómo cuál debe deben después dónde ellas ellos entonces entre era eran es esa esas esos esta estaba estar
      estas este esto estos está están fue fueron ha haber había hace hacer hacia han hay les luego mediante menos mientras
      misma mismo mucha muchas mucho muchos nada nosotros nuestra nuestro otra otras otros pues puede pueden según ser será
      si sido siempre sino solo son sólo tal tan tanto tiene tienen toda todas todo todos tras tu tus unas unos usted yo`),
  ]),
  connectors: new Set(['de', 'del']),
  inflection: pluralsThenForms(
    'uces>uz,uce oces>oz,oce ciones>ción siones>sión ces>z,ce ones>ón,one des>d,de les>le,l res>r,re es>e, s',
    'ada>ado ida>ido ado>ar ido>er,ir ando>ar iendo>er,ir aron>ar aba>ar an>ar en>er,ir ó>ar iva>ivo ica>ico osa>oso a>ar',
  ),
};

export const portuguese: Language = {
  markers: words('os as de do da dos das um uma em no na que para com não por se ao é são'),
  stopWords: new Set([...por, ...words('é são ser foi está estão pode podem tem têm há sobre cada')]),
  connectors: new Set(['de', 'do', 'da']),
  inflection: pluralsThenForms('ões>ão ais>al éis>el ns>m res>r,re s', 'ada>ado ida>ido ado>ar ando>ar am>ar ou>ar'),
};

const italianForms = endings('zioni>zione chi>co che>ca ando>are ato>are ata>ato ati>ato ano>are i>o,e,io e>a');

export const italian: Language = {
  markers: words('il la le lo gli di del della un una che per con non sono è nel alla dei si'),
  stopWords: new Set([...ita, ...words('essere può possono ogni')]),
  connectors: new Set(['di']),
  inflection: (normalForm) => ({ lemmas: italianForms(normalForm) ?? [] }),
};
