## Choosing the games of a booklet.

web-booklet-title = Un livret de règles
web-booklet-games = Quels jeux ?
web-booklet-search = Chercher un jeu
web-booklet-nothing-found = Aucun jeu ne correspond à cette recherche.
web-booklet-found = Jeux trouvés :
web-booklet-choose-all = Tout choisir
web-booklet-all-of-chapter = Tous ceux-ci
web-booklet-chosen = Dans le livret
web-booklet-choose-none = Tout retirer
web-booklet-sort = Trier par chapitre
web-booklet-up = Monter : { $game }
web-booklet-down = Descendre : { $game }
web-booklet-remove = Retirer : { $game }
web-booklet-place = Place de { $game }
web-booklet-all-games = Tant que vous ne choisissez rien, le livret contient les { $count } jeux.
web-booklet-publication = Tant que vous ne choisissez rien, le livret contient les jeux de ce projet :
web-booklet-to-printing = Passer à l’impression

## How the booklet is printed.

web-booklet-printing = Comment l’imprimer ?
web-booklet-layout = Mise en page
web-booklet-layout-usual = Automatique
web-booklet-layout-parallel = Côte à côte
web-booklet-layout-parallel-help = Tout le monde lit la même page, chacun dans sa langue.
web-booklet-layout-sequential = L’une après l’autre
web-booklet-layout-sequential-help = Chaque jeu commence sur une nouvelle page, langue après langue.
web-booklet-layout-compact = Compacte
web-booklet-layout-compact-help = Le moins de pages possible : deux colonnes, sans conseils.
web-booklet-paper-usual = Selon la mise en page
web-booklet-no-tips = Sans conseils pour gagner
web-booklet-fold = À plier et agrafer chez soi
web-booklet-shop = Pour un imprimeur
web-booklet-trim = Format fini
web-booklet-trim-help = Largeur et hauteur en millimètres, par exemple 148x210
web-booklet-bleed = Fond perdu
web-booklet-bleed-help = Le bord qui sera coupé, par exemple 3mm. Pas pour le pliage chez soi.
web-booklet-crop-marks = Traits de coupe
web-booklet-colour = Couleurs
web-booklet-colour-help = En CMYK (CMJN), le noir n’est que sur la plaque du noir.
web-booklet-signature = Pages par cahier
web-booklet-signature-help = Seulement pour le pliage : un multiple de 4, par exemple 16
web-booklet-creep = Épaisseur d’une feuille
web-booklet-creep-help = Seulement pour le pliage, par exemple 0.1mm

## Its downloads and its preview.

web-booklet-formats = Le PDF est pour l’impression, le HTML pour le téléphone, le Markdown (MD) pour un wiki.
web-booklet-sample = Voici un échantillon de { $games } jeux sur { $all }. Le fichier téléchargé les contient tous.
web-booklet-whole = Aperçu de tous les jeux et nombre de pages
web-booklet-sheets = { $pages } pages sur { $sheets ->
    [one] { $sheets } feuille
   *[other] { $sheets } feuilles
}, dans l’ordre du pliage.
web-booklet-flip = Imprimez en recto verso à 100 %, en retournant sur le bord court.
web-booklet-bundles = { $bundles ->
    [one] Pliez toutes les feuilles ensemble et agrafez-les.
   *[other] Pliez { $bundles } cahiers de { $sheets } feuilles et reliez-les dans cet ordre.
}

## What leads a problem.

web-problem-bad-size = Cette dimension n’est pas possible.
web-problem-idle-flag = Cela reste sans effet ici.
