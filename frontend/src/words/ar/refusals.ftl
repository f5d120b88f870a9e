refusal-frame_too_large = هذا أطول من أن يُرسل.
refusal-message_failed = أخفق الخادم في معالجة هذه الرسالة.
refusal-request_failed = أخفق الخادم في معالجة هذا الطلب.

refusal-name_too_long = الحد الأقصى لأحرف الاسم هو { $most }.
refusal-blank_name = لا يمكن ترك الاسم فارغًا.
refusal-bad_chat = عدد أحرف الرسالة من 1 إلى { $most }.
refusal-name_is_fixed = اسمك مأخوذ من تسجيل الدخول ولا يمكن تغييره هنا.
refusal-sign_in_to_create = إنشاء غرفة هنا يتطلب تسجيل الدخول. ويمكن لأي شخص الانضمام برابطها.
refusal-banned = تم حظرك من هذا الخادم.

refusal-unknown_room = لا توجد غرفة بهذا الرمز. ربما أُغلقت.
refusal-room_full = بلغ عدد الحاضرين في هذه الغرفة { $most }.
refusal-room_locked = أقفل المضيف هذه الغرفة.
refusal-too_many_screens = بلغ عدد الشاشات في هذه الغرفة { $most }.
refusal-everyone_left = غادر الجميع هذه الغرفة.
refusal-not_in_room = انضم إلى غرفة أولًا.
refusal-replaced = فتحت هذه الغرفة في مكان آخر.
refusal-removed_by_host = أبعدك المضيف.
refusal-still_removed = تم إبعادك من هذه الغرفة. يمكنك العودة حين يسمح المضيف.
refusal-removed_by_admin = أبعدك مشرف من الغرفة.
refusal-closed_by_admin = أغلق مشرف هذه الغرفة.
refusal-closed_by_fault = أنهى عطل في الخادم هذه الغرفة. يمكنك إنشاء غيرها.

refusal-not_host = هذا للمضيف وحده.
refusal-unknown_game = كل الألعاب في الصفحة الرئيسية.
refusal-unknown_option = ليس في هذه اللعبة خيار كهذا.
refusal-option_out_of_range = هذا الخيار لا يقبل هذه القيمة.
refusal-unknown_member = هذا اللاعب ليس في الغرفة.
refusal-host_not_here = يجب أن يكون المضيف الجديد شخصًا حاضرًا.
refusal-no_free_seat = كل المقاعد مشغولة.
refusal-not_enough_players = { $needed ->
    [one] تحتاج هذه اللعبة إلى لاعب واحد. ادعُ صديقًا أو أضف روبوتًا.
    [two] تحتاج هذه اللعبة إلى لاعبَين. ادعُ صديقًا أو أضف روبوتًا.
    [few] تحتاج هذه اللعبة إلى { $needed } لاعبين. ادعُ صديقًا أو أضف روبوتًا.
    [many] تحتاج هذه اللعبة إلى { $needed } لاعبًا. ادعُ صديقًا أو أضف روبوتًا.
   *[other] تحتاج هذه اللعبة إلى { $needed } لاعب. ادعُ صديقًا أو أضف روبوتًا.
}
refusal-no_teams = لا توجد فرق مع هذه اللعبة وخياراتها وهذا النظام.
refusal-unknown_team = لا يوجد فريق كهذا.
refusal-team_full = الحد الأقصى للاعبي الفريق هو { $most }. على أحدهم أن يغادره أولًا، أو ينقله المضيف.
refusal-not_seated = لا ينضم إلى فريق إلا من له مقعد.
refusal-one_team = الجميع في فريق واحد. لينتقل أحدهم، أو أضف روبوتًا.
refusal-cannot_give_seat = ينتقل المقعد من لاعب غائب إلى متفرج حاضر فقط.
refusal-taker_has_left = غادر هذا اللاعب المباراة.

refusal-bad_table_size = لا يصلح هذا الحجم للطاولة مع هذه اللعبة وخياراتها.
refusal-round_robin_is_for_two = يُلعب الدوري على طاولات للاعبَين. للطاولات الأكبر اختر الحلبة أو خروج المغلوب.
refusal-round_robin_is_for_two_teams = يُلعب الدوري بفريقين على كل طاولة. للمزيد اختر الحلبة أو خروج المغلوب.
refusal-event_needs_opponents = هذه اللعبة للاعب واحد، فلا بطولات فيها.
refusal-not_enough_entrants = أقل عدد من المشاركين الحاضرين لهذه البطولة هو { $needed }. ادعُ صديقًا أو أضف روبوتًا.
refusal-not_enough_teams = أقل عدد من الفرق لهذه البطولة هو { $needed }. ادعُ صديقًا أو أضف روبوتًا أو غيّر الفرق.
refusal-too_many_entrants = الحد الأقصى للمشاركين في البطولة هو { $most }. أزل روبوتًا أو ليتفرج أحدهم.
refusal-event_running = انتظر حتى تنتهي البطولة. يمكن للمضيف إنهاؤها.
refusal-no_event = لا توجد بطولة جارية.
refusal-unknown_table = لا توجد مباراة جارية على هذه الطاولة.
refusal-at_own_table = يمكنك مشاهدة طاولة أخرى بعد انتهاء مباراتك.
refusal-quick_play_off = ليس في هذا الخادم لعب سريع ولا غرف مفتوحة. أرسل رابطًا إلى أصدقائك.
refusal-mid_upgrade = يجري تحديث الخادم. حاول بعد بضع دقائق.

refusal-bad_title = عدد أحرف اسم النادي من 1 إلى { $most }.
refusal-not_owner = هذا لمالكي النادي وحدهم.
refusal-not_in_club = هذا اللاعب ليس عضوًا في النادي.
refusal-bad_owner_count = عدد مالكي النادي من 1 إلى { $most }.
refusal-cannot_remove_owner = لا يمكن إبعاد مالك. يمكن لمالك آخر أن يجعله عضوًا عاديًا أولًا.
refusal-club_cannot_be_open = لا يمكن فتح النادي للعموم، لأن ذلك يكشف رمزه.
refusal-club_deleted = حُذف هذا النادي.
refusal-no_webhooks = لا يرسل هذا الخادم إشعارات ويب للأندية. يمكن لمشغّله السماح بها بالخيار { "\u2066--webhook-allow\u2069" }.
refusal-webhook_not_allowed = يجب أن يبدأ عنوان إشعار الويب بـ { $prefixes }.
refusal-members_token_needed = لا يرى هذا إلا أعضاء النادي.
refusal-signed_in_already = سجّلت الدخول، فلا يمكن أن يصبح هذا الجهاز لاعبًا آخر. سجّل الدخول على جهازك الآخر أيضًا.
refusal-unknown_link_code = هذا الرمز خاطئ أو مستعمل أو مضى عليه أكثر من عشر دقائق. اطلب غيره على الجهاز الآخر.

refusal-match_running = انتظر حتى تنتهي المباراة.
refusal-no_match = لا توجد مباراة جارية.
refusal-not_playing = أنت تشاهد هذه المباراة فقط.
refusal-cannot_pause = الإيقاف المؤقت لمن يلعب وحده ضد الروبوتات، وخارج البطولات.
refusal-illegal_action = هذه الحركة غير مسموحة الآن.
refusal-bad_text = المطلوب سطر عدد أحرفه من 1 إلى { $most }.
refusal-bad_number = المطلوب عدد صحيح من { $min } إلى { $max }.
refusal-too_much_text = لا تتسع هذه المباراة لنص آخر. اختر حركة كما هي.
refusal-stale_turn = كانت هذه الحركة لدور آخر.
refusal-repeated_action = سبق أن لعبت هذه الحركة.
refusal-not_your_turn = ليس دورك.

refusal-server_full = الخادم ممتلئ. حاول بعد قليل.
refusal-too_busy_for_room = الخادم مشغول ولا يتسع لغرفة أخرى. حاول بعد دقيقة.
refusal-too_busy_for_match = الخادم مشغول ولا يتسع لمباراة أخرى. حاول بعد دقيقة.
refusal-not_ready = الخادم غير جاهز. حاول مجددًا.
refusal-stopping = الخادم يتوقف.
refusal-room_moving = تعذّر الوصول إلى الغرفة الآن. حاول بعد لحظة.
refusal-pod_silent = لم يستجب خادم آخر. حاول بعد لحظة.
refusal-database_silent = لم تستجب قاعدة البيانات. راجع سجل الخادم.

refusal-at_capacity = الخادم ممتلئ { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_connections = لدى شبكتك اتصالات أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_rooms = لدى شبكتك غرف أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_clubs = أنشأت شبكتك أندية أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_bots = لدى شبكتك روبوتات أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_messages = أرسلت رسائل أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_commands = تمهّل قليلًا { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_datagrams = أرسلت حزمًا أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_much_output = استهلكت شبكتك بيانات أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_requests = أرسلت شبكتك طلبات أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_replays = طلبت شبكتك سجلات أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-too_many_wrong_codes = جرّبت شبكتك رموز غرف خاطئة أكثر من المسموح { "\u2066" }({ $limit }={ NUMBER($value, useGrouping: 0) }){ "\u2069" }.
refusal-members_only = رموز خاطئة أكثر من المسموح.
