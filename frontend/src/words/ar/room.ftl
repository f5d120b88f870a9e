bar-club-title = { $club } · الموسم { $season }
room-playing = تجري مباراة { $game }.
room-seated = { $game }: المقاعد المشغولة: { $count }.
bar-copy = نسخ رابط الدعوة
bar-club = النادي
bar-open-room = غرفة مفتوحة
bar-room = الغرفة
bar-leave = مغادرة

ping-offline = بلا اتصال
ping-waiting = انتظار…
ping-ms = { $ms } م.ث
ping-hint = طريقة نقل اللعب، وزمن الذهاب إلى الخادم والعودة
ping-overlay = لوحة التشخيص: { $state }
ping-overlay-hint = لوحة التشخيص (F12)
ping-no-webrtc = تقنية WebRTC معطّلة في هذا المتصفح. يمكنك اللعب، لكن ضعف الاتصال سيظهر أكثر.
worsened-label = ما أُضيف إلى اتصالك
worsened-by = أضفت { $faults }.
worsened-delay = تأخير { $ms } م.ث
worsened-jitter = تذبذب { $ms } م.ث
worsened-loss = فقدان { $percent }%
worsened-undo = تراجع

pause-hint = إيقاف مؤقت (P)
pause-button = إيقاف
pause-title = إيقاف مؤقت
pause-resume = متابعة

panel-menu = القائمة
panel-close = إغلاق
panel-as-pad = استخدام هذا الجهاز للتحكم
lobby-how-to = طريقة اللعب
tab-event = البطولة
tab-people = الحضور
tab-controls = التحكم
tab-advanced = متقدم

panel-end-match = إنهاء المباراة

update-label = إصدار جديد
update-text = يتوفر إصدار جديد من { $site }.
update-reload = حدّث الآن

banner-loss-dropped = انقطع الاتصال. تجري إعادة الاتصال…
banner-loss-restart = يُعاد تشغيل الخادم. تجري إعادة الاتصال…
banner-loss-refused = طلب الخادم مهلة. سيُعاد الاتصال قريبًا…
banner-waiting = في انتظار الخادم…

banner-idle = هل من أحد؟ ستُلغى المباراة خلال { $seconds } ث ما لم يتحرك أحد اللاعبين.
asked-call = هل نبدأ؟
asked-label = طلب البدء
asked-text = وصلك طلب بالبدء من { $name }، وتنتقل الاستضافة إن لم تفعل شيئًا خلال دقيقتين.
asked-answer = أنا هنا

chat-waiting =
    { $count ->
        [one] رسالة تنتظر الإرسال.
        [two] رسالتان تنتظران الإرسال.
        [few] { $count } رسائل تنتظر الإرسال.
        [many] { $count } رسالة تنتظر الإرسال.
       *[other] { $count } رسالة تنتظر الإرسال.
    }
chat-too-long =
    { $count ->
        [one] أطول من الحد بحرف.
        [two] أطول من الحد بحرفين.
        [few] أطول من الحد بـ{ $count } أحرف.
        [many] أطول من الحد بـ{ $count } حرفًا.
       *[other] أطول من الحد بـ{ $count } حرف.
    }
chat-field = رسالة الدردشة
chat-placeholder = دردشة
chat-send = إرسال
chat-react = تفاعل

chat-reactions = التفاعلات
chat-reaction-hint = { $label } ({ $key } أثناء اللعب)

chat-log = الرسائل
chat-empty = لم يقل أحد شيئًا بعد.
chat-host = المضيف
chat-unread =
    { $count ->
        [one] رسالة جديدة
        [two] رسالتان جديدتان
        [few] { $count } رسائل جديدة
        [many] { $count } رسالة جديدة
       *[other] { $count } رسالة جديدة
    }

rename-label = اسمك
rename-save = حفظ
rename-keep = إبقاء
