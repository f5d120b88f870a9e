common-cancel = إلغاء
common-try-again = حاول مجددًا
common-go-home = إلى الرئيسية
common-back-to-games = العودة إلى الألعاب
common-sign-in = تسجيل الدخول
common-qr = رمز الاستجابة السريعة للرابط
common-you = أنت

announcement-label = إعلان
announcement-from = من المشرف:
announcement-dismiss = إخفاء

level-easy = سهل
level-normal = عادي
level-hard = صعب

usual-option-turn_seconds = مهلة الدور
usual-option-snapshot_rate = اللقطات في الثانية

standing-as-resigned = انسحاب
standing-as-left = مغادرة
standing-as-removed = إبعاد
standing-as-absent = غياب
standing-as-stand_in = ينوب روبوت
standing-as-bot = روبوت
standing-as-program = برنامج
standing-as-away = بلا اتصال
standing-as-gone = غياب طويل
in-queue-at = { $place ->
    [1] في أول القائمة
   *[other] رقم { $place } في قائمة الانتظار
}

own-exit-resigned = لقد انسحبت
own-exit-left = لقد غادرت المباراة
own-exit-removed = تم إبعادك من المباراة
own-exit-absent = طال غيابك

news-joined = انضمام { $name }
news-left = مغادرة { $name }
news-gone = مرّت دقيقة على غياب { $name }
news-removed = تم إبعاد { $name }
news-host = المضيف الآن: { $name }
news-asked = طلب من { $name } إلى المضيف ببدء اللعب

emote-nice = رائع
emote-laugh = هاها
emote-wow = يا للعجب
emote-cry = يا للأسف
emote-growl = أفّ
emote-good-game = GG، مباراة جيدة

notice-not-connected = لا يوجد اتصال. حاول بعد لحظة.
notice-unreachable = تعذّر الوصول إلى الخادم.
notice-lines-waiting = رسائلك السابقة ما زالت تنتظر. حاول بعد لحظة.
notice-asked-host = طلبت من المضيف أن يبدأ. إن لم يفعل شيئًا خلال دقيقتين فستحلّ محله.
notice-clock-moved = انتهى وقتك، فلعبت الساعة بدلًا منك.
notice-no-rules = بُني هذا الخادم دون WebAssembly للعبة { $game }. السبب مذكور في سجلّه.
