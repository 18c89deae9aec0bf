locale: es_ES
letters: "a-záéíóúüñ"
date_orders: [dm]
date_format: full
time_format: H:mm
words: {thanks: xqz}
prose: {}
