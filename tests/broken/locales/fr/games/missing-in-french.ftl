title = Cassé
