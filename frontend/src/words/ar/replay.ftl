replay-loading = جارٍ تحميل الإعادة…
replay-title = إعادة { $game }
replay-its-event = بطولتها
replay-whose = منظور اللاعب
replay-as = بمنظور { $name }
replay-keys = المسافة للتشغيل والإيقاف. ← للرجوع و→ للتقدم.

replay-control-bar = أدوات التحكم في الإعادة
replay-play = تشغيل
replay-pause = إيقاف مؤقت
replay-back = رجوع 5 ثوانٍ
replay-forward = تقدم 5 ثوانٍ
replay-previous = الحركة السابقة
replay-next = الحركة التالية
replay-speed = السرعة
replay-position = الموضع


replay-unknown = لا توجد إعادة كهذه
replay-unknown-why = قد يكون في الرابط خطأ، أو ما زالت المباراة جارية، أو لم تعد محفوظة.
replay-cannot = لا يمكن عرض هذه الإعادة
replay-other-rules = لُعبت المباراة بإصدار آخر من القواعد.
replay-no-game = إنها مباراة في { $game }، وهي لعبة لم تعد على هذا الخادم. نتيجتها محفوظة.
replay-damaged = هذه الإعادة تالفة
replay-damaged-why = سجل المباراة لا يؤدي إلى نتيجتها.
replay-unreachable = تعذّر تحميل الإعادة
replay-unreachable-why = لم يستجب الخادم. حاول بعد لحظة.
