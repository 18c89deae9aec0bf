locale: es_ES
letters: "a-záéíóúüñ"
date_orders: [dm]
date_format: EEEE d 'de' MMMM
time_format: H:mm

# A tag lists its phrases; the longest phrase at a place wins, and `word*` is a stem, and `word|` ends a clause.
# A phrase typed without accents means the same, so "si" is "sí". It is also "if", and a condition needs a verb:
# so no indicative verb (es, sale, hay, devuelven) is consent by itself, only inside a listed phrase.
words:
  # The words of consent are in consent.yaml.
  "no": >-
    no, noo*, nop, nope, nel, nah, negativo, no gracias, no muchas gracias, no señor, no señora, no por favor, mejor no, no mejor,
    que no, claro que no, por supuesto que no, creo que no, ni hablar, ni loco, ni loca, para nada, en absoluto,
    de ninguna manera, de ningún modo, paso|, no quiero|, rechazo, lo rechazo, no acepto, no lo acepto, no confirmo, no autorizo,
    no estoy de acuerdo, no me interesa, no me sirve, no me conviene, no me convence, no me viene bien, no me parece bien,
    prefiero que no, preferiría que no, no lo quiero, no quiero eso, no lo hagas, no lo haga, no proceda, no procedas,
    no hace falta, no es necesario, no nada más, 👎
  # "No" is also "not". Before a pronoun or a common verb it is only that.
  negation: >-
    no, ni, nunca, jamás, tampoco, sin, salvo, excepto, en vez de, en vez del, en lugar de, en lugar del, ya no, no quiero,
    no queremos, no deseo, no necesito, no me, no nos, no lo, no la, no los, no las, no le, no se, no es, no era, no son,
    no estoy, no ha, no han, no he, no puedo, no podemos, no podré, no pude, no voy a, no vamos a, no tengo, no tiene
  abandon: >-
    olvídalo, olvídelo, olvídate, olvídese, olvida eso, olvide eso, déjalo, déjelo, déjala, déjela, dejémoslo, déjalo así,
    déjelo así, déjalo como está, déjelo como está, déjala como está, déjalo como estaba, déjelo como estaba, déjala como estaba,
    deja todo como está, deje todo como está, lo dejo así, lo dejo como está, lo dejamos así, no importa, da igual, ya no importa,
    no hagas nada, no haga nada, no toques nada, no toque nada, no cambies nada, no cambie nada, me arrepentí, me arrepiento,
    cambié de opinión, he cambiado de opinión, cambié de idea, he cambiado de idea, me quedo con mi vuelo, me quedo con mi reserva,
    me quedo con el que tengo, me quedo como estoy, mantengo, conservo, manten* mi vuelo, manten* mi reserva, manten* la reserva,
    manten* el vuelo, conservar mi reserva, conservar la reserva, conservar mi vuelo, mantenlo, mantenla, manténgalo, manténgala,
    volver atrás, vuelve atrás, marcha atrás, empezar de nuevo, empecemos de nuevo, detente, deténgase, ninguno, ninguna,
    ninguno de esos, ninguna de esas, ninguno de los dos, ninguna de las dos
  delay: >-
    espera, espere, esperen, esperá, espérame, espéreme, espérate, aguarda, aguarde, un momento, un momentito, un segundo,
    un segundito, un minuto, un rato, un ratito, todavía no, aún no, ahora no, ahorita no, por ahora no, de momento no, luego,
    más adelante, déjame pensar*, déjeme pensar*, déjame ver*, déjeme ver*, déjame consult*, déjeme consult*, déjame habl*,
    déjeme habl*, déjame revis*, déjeme revis*, déjame pregunt*, lo pienso, lo pensaré, pensarlo, pensármelo, consultarlo,
    lo consulto, tengo que pensar, tengo que consultar, tengo que pregunt*, te aviso, le aviso, les aviso, te digo, le digo,
    te confirmo, le confirmo, les confirmo, ya confirmo, ya lo confirmo, ahora confirmo, ahora lo confirmo, ya le confirmo,
    ya te confirmo, ahora le confirmo, ahora te confirmo, ya se lo confirmo, ahora se lo confirmo, no sé, no lo sé,
    no estoy seguro, no estoy segura, quizá, quizás, tal vez, a lo mejor, puede ser, ya veremos, ya veré
  repeat: >-
    repite, repita, repetir, repítelo, repítalo, repítemelo, repítamelo, repetirlo, me repites, me repite, otra vez, de nuevo,
    ¿qué?, ¿cómo?, ¿perdón?, ¿eh?, mande, qué dijiste, qué dijo, qué has dicho, qué ha dicho, no entiendo, no entendí, no lo entiendo,
    no te entiendo, no le entiendo, no te entendí, no le entendí, no he entendido, cuáles eran las opciones,
    cuáles son las opciones, qué opciones tengo

  greeting: hola, holaa*, holi, ola, buenas, buenos días, buen día, buenas tardes, buenas noches, qué tal, saludos, hey, estimados
  joiner: y, e, también, además, y también, y además, y luego, y de paso, de paso, por cierto, aparte, otra cosa, asimismo
  also: también, además, y también, y además, y de paso, de paso, por cierto, aparte, otra cosa, asimismo, después de eso
  either: o, u, o bien
  instead: mejor, no mejor, en realidad, pensándolo bien, pensándolo mejor, más bien, prefiero, preferiría, en su lugar, en cambio
  glue: >-
    es, son, soy, somos, era, fue, sea, ser, sería, será, está, esta, están, estoy, estamos, estaba, he, ha, han, hay, había, habría,
    tengo, tenemos, tiene, tienes, tienen, tenía, tengo que, puedo, podemos, puede, puedes, pueden, podría, podrías, podrían,
    se puede, poder, posible, voy, voy a, va, vamos, ir, irme, yo, tú, te, ti, le, les, se, su, sus, ustedes, un, una, unos, unas,
    algún, alguno, alguna, algo, que, q, qué, cuál, cuáles, cómo, cuándo, dónde, cuánto, pero, sino, o, porque, como, sobre, entre,
    aquí, ahí, allí, muy, más, solo, sólo, mejor, en realidad, más bien, prefiero, preferiría, pensándolo bien, pensándolo mejor,
    en su lugar, perdón, perdona, perdone, disculpa, disculpe, lo siento, oye, oiga, mira, mire, a ver, mmm, digo, quise decir,
    quería decir, me refiero, me refería, dame, deme, denme, ponme, póngame, pónganme, dime, dígame, elijo, escojo, tomo, tomar,
    volar, viajar, viajo, salir, sale, salga, salgo, salida, avión, próximo, próxima, actual, reservado, disponible, otro, otra,
    distinto, diferente, mismo, misma, nombre, código, tarifa, precio, cuesta, costaría, pagar, ayuda, ayudar, ayudarme, ayúdame,
    ayúdeme, ayudas, saber, ver, buscar, también, además, uno, mío, mía, falta, faltan, y si, hagas, haga, haz, sigue,
    hablar con,
    yo|, añad*, agreg*, sumar, incluir, facturar, facturada, facturadas, registrada, registradas, extra, adicional, adicionales
  asks: >-
    qué, cuál, cuáles, cuándo, dónde, adónde, cómo, cuánto, cuánta, cuántos, cuántas, quién, por qué, a qué hora, hay, puedo,
    podría, podrían, se puede, es posible, sería posible, y si, qué pasa si, cuánto tarda, cuánto tiempo, cuánto cuesta,
    cuándo llega, cuándo me, en cuánto tiempo, cuántos días, a qué tarjeta, en qué tarjeta, hasta cuándo

  # What a message is about. A second request is believed only when one of these backs the classifier.
  about:
    cancel: >-
      cancel*, cansel*, anul*, cancelar, cancelarlo, cancelarla, cancela, cancelá, cancele, cancelen, cancelo, cancelamos, cancelemos,
      cancelación, canselar, cancélame, cancéleme, anular, anularlo, anularla, anula, anule, anulen, anulo, anulación, dar de baja,
      darla de baja, darlo de baja, que cancele, que cancelen, que canceles, que lo cancele, que la cancele, que lo cancelen,
      que la cancelen, que lo canceles, que la canceles, que se cancele, que anule, que la anulen, que lo anulen,
      que cancelara, que la cancelara, que lo cancelara, que la cancelaran, que lo cancelaran, que la anule, que lo anule,
      cancélalo, cancélala, cancélelo, cancélela, cancélenlo, cancélenla, cancélamelo, cancélamela, cancélemelo, cancélemela,
      canselalo, canselala, anúlalo, anúlala, anúlelo, anúlela, anúlenlo, anúlenla, anúlamelo, anúlamela, anúlemelo, anúlemela,
      cancelémoslo, cancelémosla, cancela la reserva, cancele la reserva, cancelen la reserva, cancela mi reserva,
      cancele mi reserva, cancela el vuelo, cancele el vuelo, anula la reserva, anule la reserva, cancele por favor,
      cancela por favor, por favor cancele, por favor cancela, puede cancelar, puedes cancelar, pueden cancelar, puede cancelarla,
      puede cancelarlo, puedes cancelarla, puedes cancelarlo, pueden cancelarla, pueden cancelarlo, puede anular, puede anularla,
      puede anularlo, puedes anularla, puedes anularlo, haga la cancelación, haz la cancelación, le confirmo la cancelación,
      te confirmo la cancelación, si cancelo, si lo cancelo, si la cancelo, si cancelamos, si lo cancelamos, si la cancelamos,
      si anulo, si lo anulo, si la anulo, para la cancelación
    change: >-
      pasa mi vuelo, pase mi vuelo, pasar mi vuelo, pásame el vuelo,
      cambi*, canbi*, modific*, modifiq*, reprogram*, reagend*, reubi*, cambiar, cambiarlo, cambiarla, cambiarme, cambia, cambiá,
      cambie, cambien, cambio, cambios, cambiamos, cambiemos, modificar, modificarlo, modifica, modifique, modificación,
      reprogramar, reprogramación, mover, moverlo, moverla, moverme, mueve, mueva, muevan, muéveme, muévame, que cambie, que cambien,
      que lo cambie, que lo cambien, que lo cambies, que me lo cambien, que se cambie, cámbialo, cámbiala, cámbielo, cámbiela,
      cámbienlo, cámbienla, cámbiamelo, cámbiemelo, cámbienmelo, cámbiame, cámbieme, cambiémoslo, canbialo, muévelo, muévalo,
      muévanlo, muévela, muévala, modifícalo, modifíquelo, modifícala, modifíquela, haz el cambio, haga el cambio,
      hagan el cambio, hacé el cambio, hagamos el cambio, hazme el cambio, hágame el cambio, puede hacer el cambio,
      puedes hacer el cambio, pueden hacer el cambio, puede cambiarlo, puedes cambiarlo, pueden cambiarlo, puede cambiarla,
      puedes cambiarla, le confirmo el cambio, te confirmo el cambio, confirmo el vuelo, confirma el vuelo, confirme el vuelo,
      quiero ese vuelo, me quedo con ese vuelo, me quedo con ese|, que lo cambiara, que lo cambiaran, que me cambie, que me cambien,
      resérvalo, resérvelo, resérvamelo, resérvemelo, pásame al, páseme al, pásenme al, pásame a, páseme a, pasarme al, pásalo,
      me pasan al, me pasa al, me pasas al, páselo, pasarlo, pasar mi vuelo, pasar el vuelo, ponme en, póngame en, pónganme en, adelantar, adelantarlo, adelántalo,
      adelantar mi vuelo, adelantar el vuelo, retrasar, retrasarlo, retrásalo, retrasar mi vuelo, retrasar el vuelo, atrasar,
      atrasarlo, atrasar mi vuelo, atrasar el vuelo, aplazar, aplazarlo, aplazar mi vuelo, aplazar el vuelo, posponer, posponerlo,
      posponer mi vuelo, posponer el vuelo, postergar, postergarlo, postergar mi vuelo, upgrade, subir de clase, bajar de clase,
      si cambio, si lo cambio, si la cambio, cambi* la hora, cambi* de hora, cambi* la clase, cambi* de clase, cambi* de cabina,
      para el cambio,
      corrígelo, corríjalo, corrígela, corríjala
    baggage: >-
      maleta, maletas, equipaje, equipajes, ekipaje, valija, valijas, mochila, bolso, bolsa, bulto, bultos, petaca, entrega, entregar,
      envío, sin maleta, sin maletas, sin equipaje,
      envíala, envíela, envíenla, envíenlas, envíenmela, mándala, mándela, mándenla, mándenlas, mándenmela, tráiganla,
      tráiganmela, entréguenla, entréguela, envíala a, envíela a, envíenla a, envíenlas a, envíenmela a, mándala a, mándela a,
      mándenla a, mándenlas a, mándenmela a, tráiganla a, tráiganmela a, entréguenla en, entréguela en,
      añádela, añádala, añádelas, añádalas, agrégala, agréguela, agrégalas, agréguelas, cargo de equipaje, cargo del equipaje,
      cargo por equipaje, cargo por el equipaje, cargo de la maleta, cargo por la maleta, cargo por maleta, cargo de mi maleta,
      tarifa de equipaje, tarifa del equipaje, tarifa de la maleta, tasa de equipaje, tasa de la maleta, costo de la maleta,
      coste de la maleta, costo del equipaje, coste del equipaje, pago de la maleta, pago del equipaje, pagué por la maleta,
      pagué por mi maleta, pagué por la valija, pagué por el equipaje
    status: >-
      estado, a tiempo, en hora, retraso, retrasado, demora, demorado, atrasado, puerta, puerta de embarque, a qué hora,
      mis reservas, mis vuelos, cuál es mi vuelo, cuándo sale, cuándo es mi
    seat: >-
      asiento, asientos, butaca, ventanilla, ventana, pasillo, silla de ruedas, sentar*, cambi* de asiento, cambi* mi asiento,
      cambi* el asiento, cambi* asiento,
      asiento del medio, asiento central, asiento adelante, asiento más adelante, sillas de ruedas, asistencia,
      asistencia especial, solicítala, solicítela, pídela, pídala, resérvalos, resérvelos
    book: >-
      reservar, comprar, nueva reserva, reserva nueva, corregir, corrección, cómpralo, cómprelo, cómpralos, cómprelos,
      haz la reserva, haga la reserva, otra maleta, otra valija, segunda maleta, segunda valija, maleta extra, maleta adicional,
      valija extra, valija adicional, agreg* una maleta, añad* una maleta, maletas extra, maletas adicionales, equipaje extra,
      equipaje adicional, agreg* equipaje, añad* equipaje, agreg* maletas, añad* maletas, mal escrito, mal escrita, errata,
      cambi* el nombre, cambi* mi nombre, cambi* de nombre, cambi* el apellido, cambi* mi apellido, cambi* la fecha de nacimiento,
      cambi* mi fecha de nacimiento
    compensation: >-
      compensa*, indemniz*, gastos, resarci*, me deben, vale de comida, un vale de comida, el vale de comida, bono de comida,
      un bono de comida, el bono de comida, cupón de comida, voucher de comida, vale de hotel, un vale de hotel, el vale de hotel,
      bono de hotel, un bono de hotel, el bono de hotel, cupón de hotel, voucher de hotel, págamelo, páguemelo, págamela,
      páguemela, abónalo, abónelo, abónamelo, abónemelo, reclámalo, reclámelo, emítelo, emítalo
    account: >-
      cuenta, millas, puntos, contraseña, perfil, recibo, factura, comprobante, correo, email, saldo, cobraron dos veces,
      estado de cuenta, cambi* mi correo, cambi* el correo, cambi* mi email, cambi* mi dirección, cambi* mi teléfono,
      cambi* mi contraseña, cambi* la contraseña
    faq: política, normas, permitido, permiten, franquicia, equipaje de mano, maleta de mano, mascota, perro, gato, wifi, sala vip
  person: >-
    persona, persona real, persona de verdad, humano, humana, umano, ser humano, agente, agente humano, agente real, asesor, asesora,
    operador, operadora, representante, supervisor, supervisora, gerente, encargado, encargada, responsable, ejecutivo,
    empleado, empleada, alguien, alguien de verdad, alguien real, ayuda de una persona, atención al cliente, servicio al cliente
  reach: >-
    hablar, hablar con, hable con, chatear con, contactar, contactar con, comunicarme, comunícame, comuníqueme, comuníquenme,
    pásame, páseme, pásenme, pasarme, pásame con, páseme con, pásenme con, pásame a, páseme a, me pasa con, me pasas con,
    me pase con, me pasen con, ponme con, póngame con, pónganme con, me pongan con, transfiéreme, transfiérame, transferir,
    transferirme, conéctame, conécteme, derívame, me atienda, me atendiera, no puedo hablar con, atiéndame, me llame
  summons:
    wish: exijo, exigimos, prefiero, preferiría, pido, pedí
    question: puede, podría
    link: que, el, la, ayuda, ayudar, de, a, con, lo haga, que lo haga
  anyone:
    noun: persona
    pronoun: alguien
  complains: queja, quejas, quejarme, quejarnos
  grievance: >-
    inaceptable, vergüenza, vergonzoso, indignante, indignado, indignada, pésimo, pésima, horrible, ridículo, desastre,
    grosero, grosera, maleducado, maleducada, harto, harta, decepcionado, decepcionada, encerrados, atrapados,
    sin agua
  resume: >-
    volver al asistente, volver con el asistente, volver al bot, volver con el bot, regresar al asistente, regresar al bot,
    el asistente, asistente virtual, el bot, seguir contigo, seguir con usted, continuar contigo, volver contigo, ayúdame tú,
    salir de la cola, dejar de esperar
  close_case: >-
    cerrar el caso, cerrar mi caso, cerrar caso, cierra el caso, cierre el caso, cierren el caso, cierra mi caso, cierre mi caso,
    ciérralo, ciérrelo, cancel* el caso, cancel* mi caso, ya está resuelto, ya se resolvió, ya está solucionado, ya se solucionó,
    problema resuelto

  # Which booking, which flight.
  booking_cue: >-
    reserva, reservación, código, código de reserva, código de reservación, código de confirmación, número de reserva,
    número de confirmación, clave de reservación, localizador, referencia, pnr, con mi reserva, con la reserva
  flight_cue: vuelo, buelo, número de vuelo, con mi vuelo
  option_cue: opción, número, alternativa
  alternative: otros, otro
  other: el otro, la otra, otra reserva, la otra reserva, mi otra reserva, mi otro vuelo
  disrupted: >-
    cancelado, cancelada, cancelados, canceladas, cancelaron, canceló, anulado, anulada, anularon, vuelo cancelado, suspendido,
    suspendieron, conexión, enlace, vuelo de conexión
  every: todas, todas mis, todos mis, todas las, ambas, ambos, las dos, los dos, ambas reservas, las dos reservas
  # "De" and "del" have no role: "el vuelo del viernes" may be the old flight or the new one.
  role:
    from: desde, saliendo de, que sale de
    to: >-
      a, al, para, pa, pal, hacia, hasta, con destino a, a las, para las, para el, por el, vuelo al, vuelo para el, vuelo a las,
      vuelo para las, me pasan al, me pasa al, me pasas al, pásame al, páseme al, pásenme al, pásame a, páseme a, pasarme al, ponme en, póngame en, pónganme en
  leg:
    outbound: ida, vuelo de ida, viaje de ida, primer tramo, primer trayecto, solo ida, sólo ida, solo de ida, sólo de ida
    return: vuelta, regreso, retorno, volver, regresar, vuelo de vuelta, vuelo de regreso, viaje de vuelta, segundo tramo, segundo trayecto
    both: >-
      ambos, ambas, los dos, las dos, ambos vuelos, los dos vuelos, ambos trayectos, los dos trayectos, ambos tramos, ida y vuelta,
      ida y regreso, ida y la vuelta, ida y el regreso, todo el viaje, viaje completo, viaje entero
  quality:
    cheapest: más barato, más barata, barato, más económico, más económica, menos caro, mejor precio, menor precio, precio más bajo
    earliest: >-
      el más temprano, la más temprana, lo más temprano posible, primer vuelo del día, primero del día, a primera hora,
      primero disponible, primer vuelo disponible, siguiente vuelo, siguiente avión, el de antes
    latest: el más tarde, el más tardío, lo más tarde posible, último vuelo del día, último del día, a última hora, el de más tarde, el de después
    nonstop: directo, directos, sin escala, sin escalas, sin paradas, sin conexión, sin conexiones
    fastest: más rápido, más corto, menor duración
    same_time: misma hora, mismo horario, mismo vuelo, igual horario
  cabin:
    basic_economy: económica básica, turista básica, básica, basic economy
    economy: económica, turista, economy, cabina principal
    business: ejecutiva, business, bisnes, preferente, primera clase, clase de negocios
  cabin_step:
    1: upgrade, subir de clase, subir de categoría, mejorar la clase, mejorar de clase, ascenso de clase, clase superior
    -1: bajar de clase, bajar de categoría, clase inferior
  place:
    JFK LGA: Nueva York, new york, nyc, ny
    EWR: Newark, ewr
    JFK: jfk, kennedy
    LGA: lga, laguardia, la guardia
    LAX: Los Ángeles, l.a., lax
    ORD MDW: Chicago, o'hare, ord
    SFO: San Francisco, sfo
    MIA: Miami
    MCO: Orlando, mco
    ATL: Atlanta, atl
    BOS: Boston, bos
    CLT: Charlotte, clt
    DEN: Denver
    DFW: Dallas, dfw, fort worth
    DTW: Detroit, dtw
    IAH: Houston, iah
    LAS: Las Vegas, vegas
    MSP: Mineápolis, minneapolis, msp
    PHL: Filadelfia, philadelphia, phl
    PHX: Phoenix, phx
    SEA: Seattle
    IAD DCA: Washington
    LHR LGW: Londres
    LHR: heathrow
    LGW: gatwick
    DUB: Dublín
    BCN: Barcelona
    AMS: Ámsterdam, schiphol
    FCO: Roma, fiumicino
    EDI: Edimburgo
    FRA: Fráncfort, frankfurt
    CDG ORY: París
    MAD: Madrid, barajas
    HND NRT: Tokio, tokyo

  # Why, and where the money goes.
  reason:
    health: >-
      enferm*, salud, médico, médica, médicos, doctor, doctora, hospital*, ingresad*, internad*, cirugía, operan, operaron, operar,
      operarme, una operación, lesión, lesion*, fractur*, esguince, me rompí, pierna rota, brazo roto, gripe, gripa, influenza, covid,
      fiebre, neumonía, infección, virus, resfri*, migraña, intoxica*, embaraz*, quimio*, cáncer, infarto, ictus, bronquitis,
      apendicitis, gastroenteritis, vómitos, varicela, sarampión, dengue, reposo, diagnostic*, di positivo, me siento mal,
      me encuentro mal, no me siento bien, no me encuentro bien, estoy malo, estoy mala, indispuest*
    weather: >-
      clima, climátic*, climatológic*, meteorológic*, mal tiempo, por el tiempo, temporal, tormenta, tormentas, nieve, nevada,
      ventisca, huracán, tifón, tornado, ciclón, inundaci*, niebla, lluvia, lluvias, granizo
    change_of_plan: >-
      cambio de planes, cambio de plan, cambios de planes, cambié de planes, cambiaron mis planes, cambiaron los planes,
      mis planes cambiaron, mis planes han cambiado, han cambiado mis planes, cambio de agenda, imprevisto, me surgió,
      me ha surgido, reunión, trabajo, laboral, laborales, laburo, compromiso, no puedo ir, no podré ir, no puedo viajar,
      no podré viajar, por error, me equivoqué de fecha, fecha equivocada
    other: otro motivo, otros motivos, otra razón, otra causa, personal, personales, prefiero no decir*
  form:
    refund: >-
      reembols*, rembols*, devuelv*, devolv*, reembolso, un reembolso, rembolso, reembolsar, reembolse, reembolsen, reembólsame,
      reembólseme, reembolso ya, reembolso ahora, reembolso de inmediato, reembolso inmediatamente, dinero ya, dinero ahora, dinero de inmediato,
      devolución, reintegro, dinero, plata, dinero de vuelta, devuélvame, devuélveme, devuélvanme, devuélvanmelo,
      devuélvalo, devuélvelo, que me devuelvan, que me devuelva, que me reembolsen, medio de pago original,
      método de pago original, forma de pago original, tarjeta original, pago original, haga el reembolso, haz el reembolso,
      haga la devolución, haz la devolución, tomo el reembolso, crédito no, reembólsalo, reembólselo,
      reembólsamelo, reembólsemelo
    credit: >-
      crédito, créditos, un crédito, crédito de vuelo, créditos de vuelo, crédito de viaje, crédito para volar, bono, un bono,
      un vale, el vale, voucher, cupón, saldo a favor, tomo el crédito
  method:
    card: tarjeta, tarjeta de crédito, tarjeta de débito, misma tarjeta, de vuelta a mi tarjeta, de vuelta a la tarjeta
    gift_card: tarjeta de regalo, tarjeta regalo, tarjetas de regalo, gift card
    certificate: certificado, certificado de viaje
  brand:
    visa: visa, tarjeta visa
    mastercard: mastercard, master card, master, tarjeta mastercard
    amex: amex, american express
  card_cue: >-
    terminada en, terminado en, que termina en, termina en, que termina con, acabada en, que acaba en, acaba en, terminación,
    con terminación, finalizada en, que finaliza en, últimos cuatro dígitos, últimos 4 dígitos
  money:
    pay: cobra, cobre, cóbrame, cóbreme, cóbralo, cóbrelo, cárgalo, cárguelo, cargue, diferencia, diferencia de tarifa, diferencia de precio
    free: >-
      gratis, gratuito, sin costo, sin coste, sin cargo, sin cargos, sin costo adicional, sin coste adicional, sin cargo adicional,
      sin costo extra, sin coste extra, sin cargo extra, sin costo alguno, sin ningún costo, sin ningún coste, sin pagar nada
  currency:
    USD: $, us$, usd, dólar, dólares, dlls, dls
    EUR: €, eur, euro, euros
    GBP: £, gbp, libra, libras
    JPY: ¥, jpy, yen, yenes

  # Who is asking.
  surname_cue: >-
    apellido, apellidos, apellido es, apellidos son, me apellido, se apellida, me llamo, mi nombre es, a nombre de, el titular es,
    la titular es
  title: señor, señora, señorita, sr, sra, srta, don, doña, dr, dra

  # Bags.
  urgent: >-
    ahora mismo, ya mismo, hoy mismo, de inmediato, inmediatamente, urgente, urge, con urgencia, en una hora, no puedo esperar,
    demasiado tiempo, es mucho tiempo, demasiado lento, inaceptable, necesito ya, necesito ahora, necesito hoy, necesito antes,
    necesito esta noche, quiero ya, quiero ahora, quiero hoy
  damaged: >-
    dañad*, dañaron, daño, daños, rota, roto, rotas, rotos, rompieron, rompió, destroz*, destruid*, aplastad*, abollad*, rajad*,
    rasgad*, quebrad*, partida, partido, estropead*, golpead*, forzad*, robaron, faltan cosas, rueda, ruedas, asa, manija, cremallera
  home: >-
    casa, mi casa, domicilio, mi domicilio, misma dirección, esa dirección, dirección de siempre, dirección registrada,
    dirección de mi perfil
  address_cue: >-
    dirección es, envíala a, envíela a, envíenla a, envíenlas a, envíenmela a, mándala a, mándela a, mándenla a, mándenlas a,
    mándenmela a, tráiganla a, tráiganmela a, entréguenla en, entréguela en, envi* al, enví* al, mánd* al, mand* al, llév* a,
    llév* al, enviarla a, mandarla a, llevarla a, entregarla en, la envíen a, la manden a, la lleven a, la entreguen en,
    estoy en el, me alojo en, me hospedo en, alojado en, alojada en, hospedado en, hospedada en, me estoy quedando en
  address_word: >-
    calle, avenida, av, avda, paseo, plaza, carrera, cra, carretera, camino, bulevar, calzada, jirón, colonia, urbanización, barrio,
    piso, apartamento, apto, departamento, depto, hotel, hostal, resort, hilton, marriott, hyatt, sheraton, street, st, avenue, ave,
    road, rd, drive, lane, boulevard, blvd, broadway, apt, suite

  # Claims, seats and the account.
  claim:
    denied_boarding: denegación de embarque, denegaron el embarque, negaron el embarque, denegado el embarque, embarque denegado
    downgrade: bajaron de clase, bajado de clase, bajaron de cabina
    compensation: >-
      compensa*, indemniz*, resarci*, me deben, me corresponde, mis derechos, tengo derecho, eu261, ec261, ce261, uk261
    meal: >-
      comida, comidas, almuerzo, cena, algo de comer, algo para comer, hambre, vale de comida, un vale de comida,
      el vale de comida, bono de comida, un bono de comida, el bono de comida, cupón de comida, voucher de comida
    hotel: >-
      hotel, alojamiento, hospedaje, habitación, dónde dormir, pasar la noche, vale de hotel, un vale de hotel, el vale de hotel,
      bono de hotel, un bono de hotel, el bono de hotel, cupón de hotel, voucher de hotel
    goodwill: gesto, gesto comercial, buena voluntad, atención comercial
    expenses: >-
      gastos, gasto, gasté, gastamos, gastado, tuve que comprar, tuvimos que comprar, tenido que comprar, compré ropa,
      compramos ropa, primera necesidad, artículos de aseo, de mi bolsillo
    bag_fee: >-
      cargo de equipaje, cargo del equipaje, cargo por equipaje, cargo por el equipaje, cargo de la maleta, cargo por la maleta,
      cargo por maleta, cargo de mi maleta, tarifa de equipaje, tarifa del equipaje, tarifa de la maleta, tasa de equipaje,
      tasa de la maleta, costo de la maleta, coste de la maleta, costo del equipaje, coste del equipaje, pago de la maleta,
      pago del equipaje, pagué por la maleta, pagué por mi maleta, pagué por la valija, pagué por el equipaje, pagué por factur*,
      pagué por despach*, pagué por document*, pagué por llevarla, pagué por ella, cobraron por factur*, cobraron por despach*,
      cobraron por document*, cobraron por la maleta,
      por facturar, por despachar, por documentar
  seat_kind:
    window: ventanilla, ventanillas, ventana
    aisle: pasillo, pasillos
    middle: del medio|, en medio|, asiento del medio, asiento central
    front: delante, al frente, parte delantera, primeras filas, asiento adelante, asiento más adelante
    back: atrás, detrás, al fondo, parte trasera, últimas filas
    together: juntos, juntas, al lado, contiguos, misma fila
  assistance:
    any: asistencia, asistencia especial, discapacidad, discapacitad*, movilidad reducida, accesibilidad
    wheelchair: silla de ruedas, sillas de ruedas, no puedo caminar, no puede caminar, no puedo andar, no puede andar, muletas
    vision: ciego, ciega, invidente, baja visión, discapacidad visual, no ve bien
    hearing: sordo, sorda, sordera, hipoacusia, discapacidad auditiva, dificultades auditivas, no oye bien
    escort: acompañamiento, demencia, alzheimer
  account:
    details: datos, perfil, dirección, correo, email, categoría, nivel, membresía, número de cliente
    balance: saldo, saldos, cuánto me queda
    charge: >-
      cargo, cargos, cobro, cobros, cobraron, cobrado, cobraron dos veces, duplicado, extracto, estado de cuenta, pagos,
      movimientos, transacción, transacciones
    receipt: recibo, factura, comprobante, justificante
    other: >-
      contraseña, iniciar sesión, inicio de sesión, entrar a mi cuenta, entrar en mi cuenta, acceder, bloquead*, millas, puntos,
      darme de baja, elimin* mi cuenta, borrar mi cuenta, cerrar mi cuenta, actualiz*, editar, fusionar, teléfono,
      cambi* mis datos, cambi* mi correo, cambi* el correo, cambi* mi email, cambi* mi dirección, cambi* mi teléfono,
      cambi* mi contraseña, cambi* la contraseña

  # New bookings, bags and passengers.
  one_way: solo ida, sólo ida, solo de ida, sólo de ida, sencillo, sin vuelta, sin regreso
  bag:
    some: >-
      maleta, maletas, equipaje, equipajes, ekipaje, valija, valijas, bulto, bultos, maleta menos, maletas menos, maletas extra,
      maletas adicionales, equipaje extra, equipaje adicional, agreg* equipaje, añad* equipaje, agreg* maletas, añad* maletas
    one: >-
      otra maleta, otra valija, segunda maleta, segunda valija, maleta extra, maleta adicional, valija extra, valija adicional,
      agreg* una maleta, añad* una maleta
    none: sin maleta, sin maletas, sin equipaje, ninguna maleta
  total: total, en total
  each: cada uno, cada una, por persona, por pasajero, cada pasajero, por cabeza
  remove: quitar, quita, quite, quítame, quíteme, eliminar, elimina, elimine, maleta menos, maletas menos, dar de baja, saca, saque, no viene
  special_item: >-
    bebé, lactante, gato, perro, mascota, sobrepeso, exceso de peso, kilos extra, sobredimensionad*, golf, esquí, esquís, snowboard, surf, bici, bicicleta, violonchelo
  # "Seguro" alone is "sure".
  insurance:
    with: con seguro, el seguro, y seguro, un seguro, seguro de viaje, añad* seguro, agreg* seguro, quiero seguro
    without: >-
      sin seguro, sin el seguro, sin seguro de viaje, no quiero seguro, no quiero el seguro, quit* el seguro, elimin* el seguro
  people: >-
    pasajero, pasajeros, persona, personas, adulto, adultos, viajeros, somos, seremos, billetes, boletos, pasajes, tiquetes,
    para dos|, para 2|, para dos de, para tres|, para 3|, para tres de
  # Without its accent "para mí" is "for my", so "para mi" is listed by itself under not_consent.
  me: >-
    para mí, para mi y, para mi|, yo y, y yo, solo yo, sólo yo, yo|, yo mismo, yo misma, conmigo, con mi esposa, con mi esposo,
    con mi mujer, con mi marido, con mi pareja, con mi hijo, con mi hija, con mi madre, con mi padre, con mi novia, con mi novio
  relative: >-
    esposa, esposo, mujer, marido, pareja, hijo, hija, madre, padre, mamá, papá, hermana, hermano, colega, novia, novio,
    con mi esposa, con mi esposo, con mi mujer, con mi marido, con mi pareja, con mi hijo, con mi hija, con mi madre,
    con mi padre, con mi novia, con mi novio
  for_whom: para, a nombre de
  name_cue: >-
    nombre, nombres, apellido, apellidos, apellido es, apellidos son, mi nombre es, se escribe, mal escrito, mal escrita, errata,
    cambi* el nombre, cambi* mi nombre, cambi* de nombre, cambi* el apellido, cambi* mi apellido
  born: >-
    nació, nací, nacido, nacida, nacimiento, fecha de nacimiento, cumpleaños, cambi* la fecha de nacimiento,
    cambi* mi fecha de nacimiento

  # Days and times. Babel supplies the names of months and weekdays.
  month: {9: "setiembre, set"}
  weekday: {0: lun, 2: "mié, miér", 3: jue, 4: "vie, biernes", 5: sáb, 6: dom}
  week:
    this: este, de esta semana
    next: próximo, que viene
    following: de la semana que viene, de la próxima semana, de la semana próxima, próxima semana, semana que viene
  # "Mañana" is tomorrow, and the morning only after an article or "esta".
  from_today:
    -2: anteayer, antier, antes de ayer
    -1: ayer, anoche
    0: hoy, esta mañana, esta tarde, esta noche
    1: mañana, mñn
    2: pasado mañana
  from_booked:
    -1: día anterior, día antes, día de antes, día previo, víspera
    0: mismo día, misma fecha
    1: día siguiente, siguiente día, día después, día de después
    7: semana siguiente, siguiente semana
  unit: {1: "día, días", 7: "semana, semanas"}
  direction:
    -1: antes, más temprano, más pronto, temprano, adelantar, adelantarlo, adelántalo, adelantar mi vuelo, adelantar el vuelo
    1: >-
      después, más tarde, retrasar, retrasarlo, retrásalo, retrasar mi vuelo, retrasar el vuelo, atrasar, atrasarlo, atrasar mi vuelo,
      atrasar el vuelo, aplazar, aplazarlo, aplazar mi vuelo, aplazar el vuelo, posponer, posponerlo, posponer mi vuelo,
      posponer el vuelo, postergar, postergarlo, postergar mi vuelo
  from_now: en, dentro de
  from_today_mark: a partir de hoy, desde hoy
  article: un, una
  of: de, del
  # With "vuelo" in the phrase, "el vuelo del 14" is a day and not flight 14.
  day_prefix: >-
    el, al, del, día, pal, para el, por el, vuelo al, vuelo del, vuelo el, vuelo para el, pásame al, páseme al, pásenme al, pasarme al
  ordinal_mark: ro, ero, er, do, ra, era, da, °
  hour_mark: h, hs, hrs, en punto
  at: a las, de las, para las, vuelo a las, vuelo de las, vuelo para las
  meridiem:
    am: am, a.m., a.m, a. m., de la mañana, por la mañana, de la madrugada
    pm: pm, p.m., p.m, p. m., de la tarde, por la tarde, de la noche, por la noche, del mediodía
  bound_before:
    after: después de las, después de la, a partir de las, más tarde de las, pasadas las, no antes de las
    before: antes de las, antes de la, no más tarde de las, no después de las
    around: sobre las, hacia las, alrededor de las, cerca de las, a eso de las, como a las, en torno a las
  bound_after:
    after: o más tarde, o después, en adelante
    before: o antes, o más temprano
  daypart:
    0-7: madrugada, de la madrugada
    5-12: la mañana, de la mañana, por la mañana, esta mañana, matutino
    11-15: mediodía, del mediodía
    12-20: la tarde, de la tarde, por la tarde, esta tarde, de tarde, vespertino
    19-24: noche, de la noche, por la noche, esta noche, nocturno
  # "El 2" is the second option or the 2nd of the month, so it gets the tags that English "2nd" ends up with.
  digits: {"1": el 1, "2": el 2, "3": el 3, "4": el 4}
  number: {1: "uno, una, el 1", 2: "dos, un par de, el 2, para dos|, para 2|, para dos de", 3: "tres, el 3, para tres|, para 3|, para tres de", 4: "cuatro, el 4", 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 21: veintiuno, 22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis, 27: veintisiete, 28: veintiocho, 29: veintinueve, 30: treinta, 31: treinta y uno}
  tens: {20: veinte, 30: treinta}
  ordinal: {-1: "último, última", 1: "primero, primera, primer, 1o, 1a, el 1", 2: "segundo, segunda, 2o, 2a, el 2", 3: "tercero, tercera, tercer, 3o, 3a, el 3", 4: "cuarto, cuarta, 4o, 4a, el 4", 5: "quinto, quinta", 6: "sexto, sexta", 7: "séptimo, séptima", 8: "octavo, octava", 9: "noveno, novena"}

  # How clauses bear on a request: what is asked for, denied, supposed or only told.
  turn: pero, porque, así que, aunque, ya que, por eso, entonces, pues, sino
  kept: igual, como está, tal cual, se queda, déjala, déjalo, déjela, déjelo, sin cambios, mantener, mantengan, manten*
  unable: no puedo, no podemos, no puede, no podré, no podrá, no voy a poder
  go: >-
    volar, viajar, salir, ir, irme, irnos, voy, vamos, vuelo, llegar, pásame, pásanos, pasar, ponme, ponnos, poner, dame,
    usa, usar, pagar, cobr*, queremos
  arrive: llegar, llegue, llega, aterriz*, estar allá, estar allí
  heading_for:
    outbound: allá, irnos, salida
    return: casa, de vuelta
  narrates: >-
    tuve que, tuvimos que, tuvo que, iba a, íbamos a, pensaba, pensé en, quizá, quizás, tal vez, a lo mejor, me dieron,
    me hicieron, recibí, llevé, volé, dijo, dice
  in_place_of: en vez de, en vez del, en lugar de, en lugar del
  because: porque, ya que, pues
  polite: puedo, puede, pueden, podría, podrían, se puede, es posible, sería posible, podemos
  avoid: evit*, sin pasar por
  vague_day: fin de semana, finde, mes, fecha
  cabin_word: clase, cabina
  hypothetical: si, y si, en caso de
  musing: solo por saber, sólo por saber, por curiosidad, solo pregunto
  price: cuánto cuesta, cuánto me, cuánto, precio, costo, coste, costaría, cuesta, cobrarían
  for_me: para mí
  same: mismo día, misma fecha, mismas fechas, mismos días, mismo vuelo, mismos vuelos, misma hora
  young: niño, niña, niños, niñas, bebé, bebés, lactante
  infant: bebé, bebés, lactante
  one_direction: un solo trayecto, un trayecto, mitad
  partial: solo, sólo, solamente, únicamente, mitad, un solo trayecto, sigo
  one_person: pasajero, un pasajero, él, ella, suyo
  self: yo, mí, me, mi
  we: nosotros, nosotras, somos, nuestro, nuestra, amigo, amiga, tía, tío, abuela, abuelo, padres, hijos, familia
  rest: resto, lo demás, lo que falte, lo que quede
  wrong: me equivoqué, perdón, error
  other_thing: hotel, coche, auto, carro, taxi, tren, crucero, boletín, suscripción, correos, comida, menú, estacionamiento
  compliment: >-
    felicitar, felicitaciones, felicidades, enhorabuena, elogiar, maravilloso, maravillosa, excelente, excelentes,
    amable, amables, fantástico, fantástica, estupendo, estupenda
  other_address: otra dirección, oficina, trabajo
  deliver: entreg*, envi*, enví*, mand*, mánd*, traig*, tráig*, traer*, llev*, llév*
  found: ya encontré, ya la tengo, ya las tengo, ya apareció
  report: reporte, parte, reclamación, denuncia
  adding: añad*, agreg*
  bereaved: falleci*, murió, muerte, funeral, entierro

# After a number, these make a deadline, which `airline check` does not let a template spell out.
durations: >-
  minuto, minutos, hora, horas, h, hrs, día, días, día hábil, días hábiles, día laborable, días laborables, días
  naturales, semana, semanas, mes, meses, año, años
