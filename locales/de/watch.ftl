## What `spielheft watch` says between the runs.

watch-waiting = Warte auf eine Änderung. Ctrl-C beendet das Programm.
watch-changed = { $more ->
    [0] Geändert: { $files }
   *[other] Geändert: { $files } und { $more } weitere
}
watch-outdated = Dieser Lauf ist überholt und wird abgebrochen.
watch-done = Fertig in { $milliseconds } ms.
watch-found-fault = Die Prüfung hat Fehler gefunden, in { $milliseconds } ms.
watch-failed = Nach { $milliseconds } ms gescheitert. Frühere Dateien bleiben, wie sie waren.
