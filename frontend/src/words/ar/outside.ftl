outside-connecting = جارٍ الاتصال…
outside-unreachable = تعذّر الوصول إلى الخادم
outside-keeps-trying = قد يكون متوقفًا أو ممتلئًا أو قيد إعادة التشغيل. تواصل الصفحة المحاولة وستتابع تلقائيًا.
outside-failed = لم ينجح ذلك
outside-play-here = العب هنا


shut-out-unknown_room = لا توجد غرفة كهذه
shut-out-unknown_game = لا توجد لعبة كهذه
shut-out-room_full = هذه الغرفة ممتلئة
shut-out-room_locked = هذه الغرفة مقفلة
shut-out-replaced = أنت تلعب في علامة تبويب أخرى
shut-out-removed = تم إبعادك من الغرفة
shut-out-room_closed = أُغلقت هذه الغرفة
shut-out-server_full = الخادم مشغول
shut-out-too_many = بلغت شبكتك أحد الحدود
shut-out-rate_limited = محاولات كثيرة في وقت قصير
shut-out-banned = تم حظرك من هذا الخادم
shut-out-club_deleted = حُذف هذا النادي
shut-out-quick_play_off = اللعب السريع معطّل
shut-out-sign_in_to_create = سجّل الدخول لبدء لعبة


shut-advice-unknown_room = قد يكون في الرمز خطأ، أو أُغلقت الغرفة. اطلب رابطًا جديدًا أو أنشئ غرفتك.
shut-advice-room_locked = اطلب من المضيف فتحها ثم حاول مجددًا.
shut-advice-replaced = انتقل مكانك في هذه الغرفة إليها، أو إلى جهاز ربطته.
shut-advice-removed = تبقى خارجها حتى يسمح المضيف بعودتك. وفي النادي لا يسمح بذلك إلا مالك.
shut-advice-club_deleted = لم يعد رابطه يعمل، وحُذف ترتيبه.
