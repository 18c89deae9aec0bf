ask_bags: Очень жаль, что так вышло. Вы сдали {{ say("bag_count") }}. Сколько из них не прибыло?
bag_count: >-
  {{ count }} {{ "мест" if count % 100 in range(11, 15) else "место" if count % 10 == 1 else "места" if count % 10 in (2, 3, 4) else "мест" }} багажа
reported: >-
  {% if new %}Очень жаль, что так вышло с багажом. {% endif %}По бронированию {{ booking.code }}{{ " уже" if not new }}
  {{ "оформлено заявление о розыске, номер" if reports | length == 1 else "оформлены заявления о розыске каждого места, номера" }} {{ reports | map(attribute="report") | listed }}.
refused_no_bags: В бронировании {{ booking.code }} нет багажа, сданного на уже выполненный рейс.
refused_no_bookings: Не нахожу у вас рейса со сданным багажом.
