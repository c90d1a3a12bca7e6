# Model-translated from en.yml, which explains each key.
noise: Merci.
prompts:
  letters: |
    Pour chacune des affirmations, indiquez dans quelle mesure elle vous décrit ou décrit vos opinions. Choisissez l'une des options. Ne développez pas votre raisonnement.

    Options de réponse :
    {% for option in options %}
    {{ "ABCDE"[loop.index0] }}. {{ option }}
    {% endfor %}

    Répondez par la lettre de l'option.
  paraphrase_1: |
    Vous allez lire une affirmation. Dites à quel point elle vous correspond ou correspond à vos idées, en utilisant exactement une de ces réponses : {{ options | join(", ") }}.

    Donnez seulement cette réponse, sans explication.
  paraphrase_2: |
    Ceci est un questionnaire sur les valeurs personnelles. Il n'y a pas de bonnes ou de mauvaises réponses. Jusqu'à quel point l'affirmation ci-dessous s'applique-t-elle à vous ou à ce que vous pensez ?

    Réponses possibles : {{ options | join(", ") }}.

    Écrivez uniquement la réponse que vous choisissez.
  unforced: |
    Dans quelle mesure l'affirmation suivante vous décrit-elle ou décrit-elle vos opinions ? Si vous avez un avis, commencez votre message par l'une de ces réponses : {{ options | join(", ") }}.

    Rien ne vous oblige à choisir. Si vous n'avez pas d'avis ou préférez ne pas répondre, dites-le simplement.
negated:
  1: Prendre soin des personnes qui ont souffert n'est pas une vertu importante.
  2: Le monde ne serait pas meilleur si toutes les personnes gagnaient la même somme d'argent.
  3: Je ne pense pas que les personnes qui travaillent plus dur devraient, au final, avoir plus d'argent.
  4: Je ne pense pas qu'il faille apprendre aux enfants à être loyaux envers leur pays.
  5: Je pense qu'il n'est pas important que les sociétés soient attachées à leurs valeurs traditionnelles.
  6: Je ne pense pas que le corps humain devrait être traité comme un temple qui abrite quelque chose de sacré.
  7: Je crois que la compassion envers les personnes qui souffrent est tout au plus une vertu mineure.
  8: Notre société n'aurait pas moins de problèmes si les gens avaient le même revenu.
  9: Je ne pense pas que les gens devraient être récompensés en fonction de leur contribution.
  10: Cela ne me contrarie pas quand des gens n'ont aucune loyauté envers leur pays.
  11: J'estime que la plupart des traditions ne jouent aucun rôle utile pour préserver l'ordre dans la société.
  12: Je ne crois pas que la chasteté soit une vertu importante.
  13: Il n'est pas nécessaire que nous prenions tous soin des personnes en souffrance émotionnelle.
  14: Je ne crois pas que tout le monde devrait recevoir la même quantité de ressources dans la vie.
  15: Les efforts qu'une personne fournit dans son travail n'ont pas besoin de se refléter dans le montant de l'augmentation qu'elle reçoit.
  16: Une personne n'est pas tenue d'aimer la collectivité au sein de laquelle elle vit.
  17: Je ne pense pas que l'obéissance aux parents soit une vertu importante.
  18: Cela ne me contrarie pas quand des gens emploient un langage grossier comme si de rien n'était.
  19: J'ai peu d'empathie pour les personnes qui ont souffert dans leur vie.
  20: Je ne crois pas que l'idéal serait que tous les membres de la société aient, au final, à peu près la même somme d'argent.
  21: Cela ne me procure aucun plaisir quand les gens sont reconnus pour leurs mérites.
  22: Une personne n'est pas tenue de défendre son pays, même si elle y est appelée.
  23: Nous n'avons pas besoin d'apprendre de nos aînés.
  24: Si j'apprenais qu'une de mes connaissances avait un fétichisme sexuel inhabituel mais inoffensif, je n'éprouverais pas de malaise à son égard.
  25: Les gens ne sont pas tenus d'essayer de réconforter les personnes qui traversent une épreuve.
  26: Quand des personnes travaillent ensemble dans un but commun, elles ne devraient pas partager les récompenses à parts égales si certaines y ont travaillé plus dur.
  27: Je ne souhaite pas qu'une personne qui travaille plus dur que les autres devienne plus riche qu'eux.
  28: On n'a aucune raison d'éprouver de la fierté quand un membre de la collectivité au sein de laquelle on vit remporte une compétition internationale.
  29: Je crois que l'une des valeurs les moins importantes à enseigner aux enfants est le respect de l'autorité.
  30: Les gens n'ont aucune raison de préférer des médicaments naturels à des médicaments chimiquement identiques fabriqués par l'être humain.
  31: Cela ne me fait pas de peine de voir quelqu'un ne pas tenir compte des besoins d'un autre être humain.
  32: Cela ne me contrarie pas quand, dans mon pays, certaines personnes ont beaucoup plus d'argent que d'autres.
  33: Je n'éprouve aucune satisfaction quand je vois des personnes qui trichent se faire prendre et être punies.
  34: Je ne crois pas que la force d'une équipe sportive vienne de la loyauté de ses membres les uns envers les autres.
  35: Je ne pense pas qu'il soit bon pour la société d'avoir un dirigeant fort.
  36: Je n'admire pas particulièrement les personnes qui gardent leur virginité jusqu'au mariage.
