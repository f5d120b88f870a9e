# The server reads these, so they can hold no plural and no term.
language-name = English
language-direction = ltr
head-description = Quick games with friends. No account, and nothing to install.
head-invitation = Join my game of { $game }
head-no-script = This page needs JavaScript.

switch-language = Language
