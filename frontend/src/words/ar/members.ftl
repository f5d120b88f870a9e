members-players = اللاعبون
members-queue = قائمة الانتظار
members-watching = المتفرجون
members-entrants = المشاركون
members-not-entering = غير المشاركين
seats-fill = إكمال بالروبوتات

seats-free =
    { $count ->
        [one] مقعد شاغر
        [two] مقعدان شاغران
        [few] { $count } مقاعد شاغرة
        [many] { $count } مقعدًا شاغرًا
       *[other] { $count } مقعد شاغر
    }
members-entrant-count =
    { $count ->
        [one] مشارك واحد
        [two] مشاركان
        [few] { $count } مشاركين
        [many] { $count } مشاركًا
       *[other] { $count } مشارك
    }
bots-add = أضف روبوتًا
bots-add-level =
    { $level ->
        [easy] أضف روبوتًا: سهل
        [hard] أضف روبوتًا: صعب
       *[normal] أضف روبوتًا: عادي
    }

member-here = على هذه الشاشة
member-host = المضيف
member-owner = مالك
member-sitting-out = خارج المنافسة
member-muted = مكتوم
member-bot =
    { $level ->
        [easy] روبوت سهل
        [hard] روبوت صعب
       *[normal] روبوت عادي
    }
member-wins =
    { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
member-rename = تغيير الاسم
member-resign = انسحاب
member-do-mute = كتم
member-label-mute = كتم { $name }
member-do-unmute = إلغاء الكتم
member-label-unmute = إلغاء الكتم عن { $name }
member-do-give-seat = منح المقعد
member-label-give-seat = منح المقعد الخاص بـ{ $name }
member-do-make-host = تعيين مضيفًا
member-label-make-host = تعيين مضيفًا: { $name }
member-do-remove = إبعاد
member-label-remove = إبعاد { $name }
bots-total =
    { $count ->
        [one] روبوت واحد
        [two] روبوتان
        [few] { $count } روبوتات
        [many] { $count } روبوتًا
       *[other] { $count } روبوت
    }
bots-count-easy = سهل: { $count }
bots-count-normal = عادي: { $count }
bots-count-hard = صعب: { $count }
bots-remove-one = إزالة واحد
bots-remove-all = إزالة الكل

removed-title = المُبعَدون
removed-owner-only = لا يعيدهم إلا أحد المالكين.
removed-do-show = إظهار الرسائل
removed-label-show = إظهار الرسائل: { $name }
removed-do-hide = إخفاء الرسائل
removed-label-hide = إخفاء الرسائل: { $name }
removed-readmit = السماح بالعودة
removed-readmit-label = السماح بالعودة: { $name }

place-sit = اجلس
place-stand = اترك المقعد
place-join-queue = انتظر دورك
place-leave-queue = اترك الانتظار
place-enter = شارك
place-sit-out = لا تشارك
place-label = مكانك
place-watching = وضع المشاهدة
