title = Plus, plus, moins
reminder =
    Additionne deux lancers, soustrais le troisième.
    Le plus bas total gagne.
goal = Garde ton total aussi bas que possible.
turn =
    Lance le dé trois fois. Additionne les deux premiers lancers et soustrais le troisième. Note le résultat ; il peut
    être négatif.
end = Après { $rounds } manches, le plus bas total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna calcule 4 + 5 − 2 et note 7. Avec 1 + 3 − 6, Beat passe sous zéro et prend la tête.
