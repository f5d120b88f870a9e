## The page on which two devices become one player.

devices-why = Be the same player on your phone and your laptop, with the same matches and clubs.

devices-first = On your first device
devices-get-code = Get a code here, to use on the new device.
devices-run-out = That code has run out.
devices-show = Show a code
devices-show-new = Show a new code
devices-scan = Scan it with the new device, or type it at { $address }.
devices-scan-nearby = Scan it with the new device, or type it at { $address } on your own network.
# $time is such as 9:59.
devices-keep-secret = It works once, for another { $time }. Keep it to yourself: whoever uses it becomes { $name }.

devices-new = On the new device
devices-code-label = The first device’s code
devices-continue = Continue
devices-bad-code = A code has eight letters and digits. Check the other device.
devices-own-code = That is your own code: this device is that player already.
devices-failed = That did not work. Try again.
devices-too-many = Your network has made too many tries. Wait a minute, then try again.

devices-question = Play as { $name } on this device?
devices-will-join = This device’s matches and clubs will join { $name }. This cannot be undone.
devices-finish-first = Finish your match first, or you lose your seat in it.
devices-never = Never accept a code from someone else.
devices-never-why = They could play as you, and take your clubs.
devices-link = Link this device
devices-linked = This device now plays as { $name }.
