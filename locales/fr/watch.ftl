## What `spielheft watch` says between the runs.

watch-waiting = En attente d'une modification. Ctrl-C pour arrêter.
watch-changed = { $more ->
    [0] Modifié : { $files }
   *[other] Modifié : { $files } et { $more } de plus
}
watch-outdated = Cette exécution est dépassée et s'arrête.
watch-done = Terminé en { $milliseconds } ms.
watch-found-fault = La vérification a trouvé des erreurs, en { $milliseconds } ms.
watch-failed = Échec après { $milliseconds } ms. Les fichiers précédents restent intacts.
