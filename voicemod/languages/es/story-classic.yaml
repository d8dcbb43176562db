# What the storyteller adds to the classic script. No remark needs a guest's gender.
frames:
  welcome: "Les doy la bienvenida a Lobos en la Boda. {text}"
  evening.begins: "La mesa está lista. {text}"
  night.first: "{text} Cierren todos los ojos, y dense palmaditas en las rodillas."
  night.falls: "Noche {n}. {text} Cierren los ojos, y palmaditas en las rodillas."
  werewolf.ask: "{text} Acuerden una víctima que no sea lobo."
  seer.ask: "{text} Elige a otra persona."
  sentinel.ask: "{text} Protege a alguien por primera vez. Puedes ser tú."
  dawn: "{text} Abran todos los ojos."
  night.quick: "Noche {n}. {text} Miren su propio teléfono, y nada más."
  dawn.quick: "{text} Levanten todos la vista."
  dawn.quiet: "{text} Esta noche no ha caído nadie."
  out.night: "{text} {a} queda fuera."
  day.begins: "Día {n}. {text}"
  nominated: "{a} acusa a {b}. {text} ¿Alguien lo apoya?"
  nominated.unnamed: "Se acusa a {a}. {text} ¿Alguien lo apoya?"
  trial.begins: "{text} {a} va a juicio."
  vote.defence: "{a}, tu última defensa. {text}"
  vote.convicted: "{n} de {m}. {text} {a} es culpable."
  vote.spared: "{n} de {m}. {text} {a} se salva."
  out.convicted: "{text} {a} queda fuera."
  reveal.card: "{a} era {card}. {text}"
  reveal.card_wolf: "{a} era {card}, del bando de los lobos. {text}"
  reveal.card_wolf.werewolf: "¡{a} era {card}! {text}"
  reveal.card_village: "{a} era {card}, no un lobo. {text}"
  reveal.card_village.villager: "{a} era {card}. {text}"
  reveal.wolf: "{a} era del bando de los lobos. {text}"
  reveal.village: "{a} no era de los lobos. {text}"
  dusk: "{text} El día termina sin condena."
  ending.village: "{text} ¡Gana la aldea!"
  ending.wolves: "{text} ¡Gana la manada!"
  over.goodbye: "{text} Buenas noches."

remarks:
  welcome:
    couple: ["Toda la aldea vino por {couple}. Los lobos también."]
    place: ["Se han oído aullidos en {place}."]
  evening.begins:
    couple: ["Empezamos, en honor de {couple}."]
  night.first:
    any:
      - "Otra aldea, y la misma luna."
      - "Todo queda perdonado, y vuelve la noche."
      - "Cartas nuevas, coartadas nuevas. Cae la noche."
    place: ["Cae la noche sobre {place}."]
  night.falls:
    any:
      - "Entran los búhos de turno."
      - "Baja la niebla."
      - "Cierra la taberna."
      - "Hasta los perros se esconden."
      - "Habrá sido el viento."
      - "Chirría una verja."
      - "Se rinde la última vela."
      - "Las ovejas los cuentan a ustedes."
      - "Miren bajo la cama."
      - "El bosque se arrima."
      - "El reloj da las trece."
      - "Dulces sueños, si pueden."
    wolf:
      - "Un lobo menos en la puerta."
      - "La manada no lo olvidará."
      - "Se han ganado el descanso."
      - "Al aullido le falta una voz."
    innocent:
      - "A ver quién duerme ahora."
      - "Los lobos agradecen la ayuda."
      - "Del juicio, ni una palabra."
      - "Mañana prueben con un lobo."
    nobody:
      - "Tanto hablar, y ninguna condena."
      - "Los lobos admiran su paciencia."
    place: ["Se apagan las luces en {place}.", "Asoma la luna sobre {place}."]
  werewolf.ask:
    any:
      - "A cenar."
      - "Cuántas puertas."
      - "Sin hacer ruido."
      - "¿Quién habló de más?"
      - "La luna los acompaña."
      - "Hay una ventana abierta."
      - "Sin pelearse."
      - "Qué dientes tan grandes."
      - "Sigan su olfato."
      - "Mentir da hambre."
      - "¿Quién ronca más?"
      - "Se abre la despensa."
      - "Cuiden los modales."
      - "A soplar y soplar."
      - "Fuera la piel de cordero."
  seer.ask:
    any:
      - "Frota la bola."
      - "¿Quién sonrió de más?"
      - "Las estrellas murmuran."
      - "Sigue tu corazonada."
      - "Un vistazo, un alma."
      - "Tiembla la vela."
      - "¿Quién calló demasiado?"
      - "Las cartas se inquietan."
      - "Quita una máscara."
      - "El pozo no miente."
      - "¿Qué sombra tiene orejas?"
      - "Los espíritus escuchan."
      - "Duda de una amistad."
      - "Te pica el tercer ojo."
  sentinel.ask:
    any:
      - "Toma el farol."
      - "Fría está la guardia."
      - "¿Quién abre el apetito?"
      - "Ponte las botas."
      - "Una puerta, una guardia."
      - "Piensa como un lobo."
  dawn:
    any:
      - "Pasa el carro de la leche."
      - "A alguien se le quema el pan."
      - "Los pájaros no saben nada."
      - "Amanece, que no es poco."
      - "Vuelve a girar el molino."
      - "Hay huellas en la escarcha."
      - "La luna se escabulle."
      - "Huele a café."
      - "Los gansos ya protestan."
      - "Se abren los postigos."
      - "Se levanta la niebla."
      - "Hay que ordeñar las vacas."
      - "Qué buen día para un juicio."
      - "Tocan a desayunar."
      - "Los búhos se van a dormir."
      - "Por fin, el sol."
    place: ["Sale el sol sobre {place}.", "Amanece en {place}."]
  dawn.quiet:
    any:
      - "El sepulturero sigue en la cama."
      - "Humean todas las chimeneas."
      - "Esto sí que es sospechoso."
      - "Desayuno para todos."
    again:
      - "Van {count} noches tranquilas seguidas."
      - "¡{count} noches seguidas! El sepulturero busca otro empleo."
  out.night:
    any:
      - "Un desayuno se enfría."
      - "Hay una puerta entreabierta."
      - "El gato volvió solo."
      - "Dos botas, y nadie dentro."
      - "Nadie recogió la leche."
      - "Hay un farol en el suelo."
      - "Llaman, y nadie contesta."
      - "Dobla la campana."
      - "Flota un gorro en el estanque."
      - "El sepulturero madrugó."
      - "Se alquila una casita."
      - "Una vela ardió hasta el final."
    first:
      - "Alguien tenía que empezar."
      - "Así empieza todo."
      - "Con lo tranquila que era esta aldea."
    another:
      - "Y eso no es todo."
      - "La cosa empeora."
      - "No guarden el pañuelo."
    accuser:
      - "Quien ayer acusaba a {who}, hoy calla."
      - "Un día acusas a {who}, y al otro, esto."
      - "Alguien no volverá a acusar a {who}."
    spared:
      - "Se salvó de día, pero no de noche."
      - "El perdón le duró hasta la cena."
  day.begins:
    any:
      - "¿Quién durmió demasiado bien?"
      - "Mírenle los dientes al vecino."
      - "¿Quién no quiso desayunar?"
      - "Coartadas, por favor."
      - "Me preocupan los que callan."
      - "Me preocupan los que gritan."
      - "¿Quién trae barro en las botas?"
      - "Todos parecen inocentes. Qué raro."
      - "¿Quién cambió su versión?"
      - "Metan las narices."
      - "¿Quién le da la razón a todos?"
      - "La plaza es suya."
    village_won: ["La última vez ganó la aldea. Sin presión.", "Los lobos perdieron la última, y se acuerdan."]
    wolves_won: ["La última vez ganaron los lobos. Espabilen.", "A la aldea anterior se la comieron. Yo solo aviso."]
    lone_winner: ["{who} ganó la última en solitario. No lo olviden.", "La última vez, {who} les ganó a todos."]
    few:
      - "Solo quedan {count}."
      - "Quedan {count}, y no hay dónde esconderse."
      - "Ya solo son {count}. Elijan bien."
      - "Apenas {count} sillas. Qué acogedor."
    half: ["Ya falta media aldea.", "La mitad ya vive en el cementerio."]
    spared:
      - "Ayer perdonaron a {who}. ¿Se arrepienten?"
      - "{who} sobrevivió a un juicio, y luego a la noche."
      - "{who} se salvó ayer, y sabe gracias a quién."
    couple: ["{couple} quieren esto resuelto.", "Encuentren a los lobos. Háganlo por {couple}."]
  nominated:
    revenge: ["Ojo por ojo.", "Favor devuelto.", "Esto ya es personal."]
    again: ["Y no es la primera vez.", "¡Qué insistencia!", "Eso viene de lejos."]
    spared: ["Ya se salvó una vez.", "Poco duró el perdón.", "Con una vez no bastó."]
  trial.begins:
    any:
      - "¡Orden!"
      - "En pie."
      - "Traigan el banquillo."
      - "Fuera sombreros."
      - "Acérquense."
      - "Bajen las antorchas."
      - "Toquen la campana."
      - "Despierten al juez."
      - "¡A la plaza!"
      - "Calma."
      - "Togas puestas."
      - "¡Se hace saber!"
      - "Abran paso."
      - "Se abre la sesión."
      - "Dejen el tejido."
      - "Cierren el portón."
      - "Sin abucheos."
      - "Un paso al frente."
    again: ["Una cara conocida.", "¿Otra vez por aquí?", "Ya conoce el camino."]
    second: ["¡Siguiente!", "El banquillo sigue tibio.", "Probemos de nuevo."]
    claimed: ["Dijo ser {claim}.", "¿Será de verdad {claim}?"]
  vote.defence:
    any:
      - "Aprovéchala."
      - "Pon cara de inocente."
      - "Sin gruñir."
      - "Llorar ayuda."
      - "Respira hondo."
      - "Somos todo oídos."
      - "Sé breve."
      - "Conquístalos."
      - "Se vale suplicar."
      - "Sin presión."
  vote.convicted:
    all: ["¡Unanimidad, hasta en el banquillo!", "Todas las manos."]
    all_but_one: ["Todos menos uno.", "Una sola voz pidió piedad.", "Casi todo el mundo."]
    close: ["No sobró ni un voto.", "Por muy poco.", "Por un pelo.", "Cada mano contó.", "Lo justo."]
  vote.spared:
    none: ["Ni una mano.", "Ni quien acusó."]
    close: ["¡Faltó un voto!", "Por los pelos.", "Estuvo cerca.", "Con uno más bastaba."]
    wide: ["Poca cosa.", "El caso se desinfla.", "Ni de lejos.", "Se apagan las antorchas."]
  out.convicted:
    any:
      - "Se cierra el portón."
      - "Lleva algo para el camino."
      - "No hay apelación."
      - "Deja la llave en la maceta."
      - "La carreta espera."
      - "Puente de plata."
      - "Que alguien cuide al gato."
      - "El bosque queda por allá."
      - "Sin rencores."
      - "La gente se aparta."
      - "Cuidado con el escalón."
      - "Escríbenos."
    accuser: ["A quien acusaba le llegó el turno.", "Donde las dan, las toman."]
    spared: ["La suerte no repite.", "Se acabó la piedad."]
  reveal:
    lied: ["¡Y decía ser {claim}!", "Conque {claim}, ¿eh?", "Lo de ser {claim} era cuento."]
    truthful: ["Tal como dijo.", "Decía la verdad.", "Y miren que lo avisó."]
    turned: ["¡Alguien cambió de bando!", "No empezó así."]
    spared: ["¡Y ya se les escapó una vez!", "Pensar que le perdonaron la vida."]
    caught: ["Buen ojo, {who}.", "{who} lo dijo.", "Un aplauso para {who}."]
    wronged: ["¿Algo que decir, {who}?", "Fue idea tuya, {who}.", "{who} mira al suelo."]
    wolf: ["Eso explica las pulgas.", "Hasta nunca.", "Un aullido menos.", "Con esos modales.", "¡Cayó uno!"]
    innocent: ["Qué lástima.", "Se fue muy pronto.", "Ni un colmillo.", "Un minuto de silencio.", "En fin."]
    villager:
      - "Solo quería vivir en paz."
      - "Qué nabos cultivaba."
      - "Ni un secreto tenía."
      - "Siempre devolvía la escalera."
      - "El coro pierde una voz."
      - "¿Quién regará sus tomates?"
      - "Un pedazo de pan."
      - "Le asustaban los caniches."
      - "Qué mermelada hacía."
      - "Sus gallinas lo sentirán."
      - "Siempre saludaba."
      - "Nunca mordió a nadie."
      - "No debía un centavo."
      - "Falta uno para el dominó."
    werewolf:
      - "Ahí estaban las ovejas."
      - "Las orejas eran una pista."
      - "No era un abrigo de piel."
      - "Perro malo."
      - "El cartero ya respira."
      - "Se acabó picar de noche."
      - "Y le prestaban azúcar."
      - "La luna pierde a su fan."
    actress: ["Cae el telón, y no hay bis."]
    advocate: ["No hay más preguntas, señoría."]
    ai: ["Apagada, y sin reinicio."]
    assistant_seer: ["Con el futuro que tenía."]
    auditor: ["Cuenta cerrada."]
    baby: ["Ya era hora de dormir."]
    baker: ["No estaba el horno para bollos."]
    bride: ["Cae el ramo, y nadie lo atrapa."]
    copycat: ["Una pérdida inimitable."]
    cryptographer: ["Sus últimas palabras iban en clave."]
    cub: ["Y eran los dientes de leche."]
    cult_leader: ["Las túnicas no se reembolsan."]
    deadliest: ["El título queda vacante."]
    governor: ["Fin del mandato."]
    groom: ["La muerte los separó."]
    hunter: ["Y nunca salía sin escopeta."]
    influencer: ["Dejen su pésame en los comentarios."]
    lone_wolf: ["Por fin a solas."]
    loyalist: ["Fiel hasta el final."]
    mayor: ["Habrá elecciones."]
    nemesis: ["Los rencores le sobreviven."]
    optimist: ["Y cree que es para bien."]
    preacher: ["Aquí termina el sermón."]
    preachers_wife: ["Se suspende la rifa parroquial."]
    redshirt: ["Se veía venir."]
    ring_bearer: ["¿Alguien ha visto los anillos?"]
    russian_spy: ["La embajada lo niega todo."]
    seer: ["Y no lo vio venir."]
    sentinel: ["Terminó su guardia."]
    siren: ["Esa fue la última estrofa."]
    spy: ["Se acabó el fisgoneo."]
    twinkle_toes: ["Que le quiten lo bailado."]
    doctor: ["No habrá segunda opinión."]
    mason: ["La logia está de luto."]
    tanner: ["Total, nunca le gustó este pueblo."]
    witch: ["No beban nada de su cocina."]
  dusk:
    any: ["Las antorchas vuelven al granero.", "Mucho ruido y pocas nueces.", "El juez se va de pesca."]
  ending.village:
    any:
      - "No quedan lobos, y las ovejas hacen fiesta."
      - "¡Abran las puertas! Era el último lobo."
      - "Sale la luna, y nadie aúlla."
    couple: ["No quedan lobos, y {couple} ya pueden dormir en paz."]
  ending.wolves:
    any:
      - "Solo quedan lobos, con un palillo entre los dientes."
      - "La aldea cambia de dueños."
      - "Qué vecinos tan amables, y qué dientes tan grandes."
    place: ["Ahora mandan los lobos en {place}."]
  over.goodbye:
    couple: ["Gracias por jugar, ¡y que vivan {couple}!"]
