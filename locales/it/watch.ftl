## What `spielheft watch` says between the runs.

watch-waiting = In attesa di una modifica. Ctrl-C per terminare.
watch-changed = { $more ->
    [0] Modificato: { $files }
   *[other] Modificato: { $files } e { $more } in più
}
watch-outdated = Questa esecuzione è superata e viene interrotta.
watch-done = Fatto in { $milliseconds } ms.
watch-found-fault = Il controllo ha trovato errori, in { $milliseconds } ms.
watch-failed = Non riuscito dopo { $milliseconds } ms. I file precedenti restano com'erano.
