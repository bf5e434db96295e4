## The bar that tells of long work.

web-stage-playing = Parties d’essai en cours…
web-stage-checking = Vérification des jeux…
web-stage-typesetting = Mise en page…
web-how-to-stop = La touche Échap arrête le travail.
web-work-done = Terminé.
web-work-stopped = Arrêté.
web-start-again = Relancer
web-close-bar = Fermer
web-problem-worker-ended = Le travail s’est interrompu. Réessayez, au besoin avec moins de contenu.
