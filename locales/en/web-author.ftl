## The workshop of authors and translators.

web-author-intro = Save a file in your editor, and the preview and the findings follow.
web-author-folder = Folder
web-author-own-games = Your games
web-author-own-languages = Your languages
web-author-translated-games = Built-in games with your texts
web-author-other-games = Built-in games
web-author-no-project = This folder is not a project yet. Either command makes it one, and this page follows.
web-author-new = Start a game of your own:
web-author-export = Correct or translate the texts of a language:
web-author-game = Game
web-author-files = Files to edit
web-author-export-game = This game is built in. To change its text, copy that into your folder:
web-author-view = Paper to see

## What `check` finds.

web-findings = Findings
web-findings-none = No findings.
web-findings-pending = Checking…
web-findings-stopped = The check was stopped.
web-findings-outdated = Files have changed since this check.
web-findings-show = Show the findings
web-findings-project = The whole project
web-findings-check-all = Check all games, boards and texts
web-findings-back = Back to the workshop

## A game's pages in the booklet.

web-page-no-tips = Without the tip

## What leads an author's usual slips.

web-problem-bad-toml = A file is not valid TOML.
web-problem-unknown-key = This key means nothing here.
web-problem-missing-key = A key is missing.
web-problem-bad-fluent = A text is not valid Fluent.
web-problem-bad-syntax = The rules are not valid code.
web-problem-unknown-name = The rules use a name that is not known.
web-problem-bad-type = A value in the rules is of the wrong kind.
web-problem-never-ends = A game does not come to an end.
web-problem-endless-loop = A loop in the rules does not end.
web-problem-wrong-caption = The caption does not fit its example.
web-problem-unmentioned-parameter = No text tells of this house rule.
web-problem-unreached-branch = This part of the rules is never played.
web-problem-wrong-example = An example does not follow the rules.
web-problem-missing-message = A text is missing.
web-problem-missing-translation = A translation is missing.
web-problem-unknown-placeable = A text uses a value that does not exist.
web-problem-different-placeable = The languages use different values.
web-problem-different-number = The languages state different numbers.
web-problem-template = Something is wrong in a template.
