move-left = إلى اليسار
move-right = إلى اليمين
move-up = إلى الأعلى
move-down = إلى الأسفل
move-action = إجراء

key-name-Space = المسافة
key-name-ShiftLeft = Shift الأيسر
key-name-ShiftRight = Shift الأيمن
key-name-Period = النقطة
key-name-Backspace = Backspace
key-name-CapsLock = Caps Lock
key-name-Insert = Insert
key-name-Delete = Delete
key-name-Home = Home
key-name-End = End
key-name-PageUp = Page Up
key-name-PageDown = Page Down
key-numpad = Num { $key }
keys-half = { $ways }، مع { $actions }

keys-list = المفاتيح
keys-fixed = المفاتيح ثابتة ما دام اثنان يتشاركان لوحة المفاتيح.
keys-reset = إعادة ضبط المفاتيح
keys-press = اضغط مفتاحًا
keys-taken = هذا المفتاح محجوز. اضغط غيره

settings-sound = الصوت
settings-full-screen = ملء الشاشة
settings-full-screen-refused = لم يسمح المتصفح بملء الشاشة.
settings-gamepad = ذراع التحكم يعمل أيضًا: اضغط أحد أزراره.
