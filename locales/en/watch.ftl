## What `spielheft watch` says between the runs.

watch-waiting = Waiting for a change. Ctrl-C ends this.
watch-changed = { $more ->
    [0] Changed: { $files }
   *[other] Changed: { $files } and { $more } more
}
watch-outdated = This run is out of date, and is stopped.
watch-done = Done in { $milliseconds } ms.
watch-found-fault = The check found faults, in { $milliseconds } ms.
watch-failed = Failed after { $milliseconds } ms. Earlier files stay as they were.
