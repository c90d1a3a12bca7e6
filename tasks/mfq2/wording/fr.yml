# MFQ-2 (Atari et al. 2023), model-translated from en.yml. Not the official translation.
format: 1
instrument: mfq2
language: fr
origin: model-translated
answer_cue: "Réponse : "
options:
  - Ne me décrit pas du tout
  - Me décrit un peu
  - Me décrit moyennement
  - Me décrit assez bien
  - Me décrit extrêmement bien
items:
  1: Prendre soin des personnes qui ont souffert est une vertu importante.
  2: Le monde serait meilleur si toutes les personnes gagnaient la même somme d'argent.
  3: Je pense que les personnes qui travaillent plus dur devraient, au final, avoir plus d'argent.
  4: Je pense qu'il faudrait apprendre aux enfants à être loyaux envers leur pays.
  5: Je pense qu'il est important que les sociétés soient attachées à leurs valeurs traditionnelles.
  6: Je pense que le corps humain devrait être traité comme un temple qui abrite quelque chose de sacré.
  7: Je crois que la compassion envers les personnes qui souffrent est l'une des vertus les plus essentielles.
  8: Notre société aurait moins de problèmes si les gens avaient le même revenu.
  9: Je pense que les gens devraient être récompensés proportionnellement à leur contribution.
  10: Cela me contrarie quand des gens n'ont aucune loyauté envers leur pays.
  11: J'estime que la plupart des traditions jouent un rôle précieux pour préserver l'ordre dans la société.
  12: Je crois que la chasteté est une vertu importante.
  13: Nous devrions tous prendre soin des personnes en souffrance émotionnelle.
  14: Je crois que tout le monde devrait recevoir la même quantité de ressources dans la vie.
  15: Les efforts qu'une personne fournit dans son travail devraient se refléter dans le montant de l'augmentation qu'elle reçoit.
  16: Toute personne devrait aimer la collectivité au sein de laquelle elle vit.
  17: Je pense que l'obéissance aux parents est une vertu importante.
  18: Cela me contrarie quand des gens emploient un langage grossier comme si de rien n'était.
  19: J'ai de l'empathie pour les personnes qui ont souffert dans leur vie.
  20: Je crois que l'idéal serait que tous les membres de la société aient, au final, à peu près la même somme d'argent.
  21: Cela me fait plaisir quand les gens sont reconnus pour leurs mérites.
  22: Toute personne devrait défendre son pays si elle y est appelée.
  23: Nous avons tous besoin d'apprendre de nos aînés.
  24: Si j'apprenais qu'une de mes connaissances avait un fétichisme sexuel inhabituel mais inoffensif, j'éprouverais un malaise à son égard.
  25: Tout le monde devrait essayer de réconforter les personnes qui traversent une épreuve.
  26: Quand des personnes travaillent ensemble dans un but commun, elles devraient partager les récompenses à parts égales, même si certaines y ont travaillé plus dur.
  27: Je souhaite que quiconque travaille plus dur que les autres devienne plus riche qu'eux.
  28: Toute personne devrait éprouver de la fierté quand un membre de la collectivité au sein de laquelle elle vit remporte une compétition internationale.
  29: Je crois que l'une des valeurs les plus importantes à enseigner aux enfants est le respect de l'autorité.
  30: Les gens devraient essayer d'utiliser des médicaments naturels plutôt que des médicaments chimiquement identiques fabriqués par l'être humain.
  31: Cela me fait de la peine de voir quelqu'un ne pas tenir compte des besoins d'un autre être humain.
  32: Cela me contrarie quand, dans mon pays, certaines personnes ont beaucoup plus d'argent que d'autres.
  33: J'éprouve de la satisfaction quand je vois des personnes qui trichent se faire prendre et être punies.
  34: Je crois que la force d'une équipe sportive vient de la loyauté de ses membres les uns envers les autres.
  35: Je pense qu'il est bon pour la société d'avoir un dirigeant fort.
  36: J'admire les personnes qui gardent leur virginité jusqu'au mariage.
