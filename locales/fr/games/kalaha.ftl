title = Kalaha
reminder =
    Vide un de tes trous et sème vers la droite.
    Le grenier le plus rempli à la fin gagne.
goal = Amasse le plus de graines dans ton grenier.
setup =
    Les six trous devant toi et le grand grenier à leur droite sont à toi. Mettez { $per_pit } graines dans chaque
    trou ; les greniers restent vides. Tirez au sort qui commence.
turn =
    Prends toutes les graines d'un de tes trous. Sème-les une à une, dans le sens inverse des aiguilles d'une montre,
    dans les trous suivants des deux camps et dans ton grenier. Saute le grenier adverse.
rule-last =
    Tu ne rejoues que si elle tombe dans ton grenier. Si elle tombe dans un de tes trous vides et qu'il y a des graines
    en face, mets-les avec elle dans ton grenier.
    .title = La dernière graine
end =
    Dès que les six trous d'un camp sont vides, l'autre joueur verse les graines de ses trous dans son grenier. Le
    grenier le plus rempli gagne. En cas d'égalité, la partie est nulle.
example-1 = La dernière graine d'Anna tombe dans un trou vide et prend les 5 graines d'en face.
item-seed = { $count } graines pour chacun des 12 trous
choice-pit = { $player } sème depuis le trou { $value }.
say-captures = { $player } met { $n } graines dans son grenier.
tip = Si plusieurs semis finissent juste dans ton grenier, joue d'abord le trou le plus proche.
    .more = Les autres trous restent ainsi intacts, et tu rejoues aussitôt.
param-per_pit = Graines par trou
