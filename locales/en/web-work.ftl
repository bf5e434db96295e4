## The bar that tells of long work.

web-stage-playing = Trying out the games…
web-stage-checking = Checking the games…
web-stage-typesetting = Laying out the pages…
web-how-to-stop = The Escape key stops it.
web-work-done = Done.
web-work-stopped = Stopped.
web-start-again = Start again
web-close-bar = Close
web-problem-worker-ended = The work broke off. Try again, or with less.
