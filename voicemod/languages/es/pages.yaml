# Words that only the recap and the printed sheet need.
footer: Hecho con voicemod. Wedding Werewolf es una marca de FOMO LLC, con la que voicemod no tiene relación.

recap:
  title: "Lobos en la Boda: la crónica"
  back: Volver a la mesa
  size: {one: "{players} personas · 1 noche", other: "{players} personas · {n} noches"}
  who: Quién era quién
  then: ", luego "
  seat: "Asiento {n}"
  sides: {wolf: lobo, turned: se volvió lobo, village: no era lobo}
  out: "Fuera:"
  survived: Sobrevivió
  won: Ganó
  nobody: nadie
  turns: Los mejores momentos
  breaches: Deberes incumplidos
  chapters: Noche a noche
  secret: secreto
  guilty: "Culpable:"
  spare: "Inocente:"
  hands: "Manos contadas:"
  with: ", con "

timeline:
  lines:
    nominated: "{a} acusa a {b}."
    nominated.unnamed: "Se acusa a {a}."
    seer.yes: "{a} mira a {b}, y ve un lobo."
    seer.no: "{a} mira a {b}, y no ve ningún lobo."
    russian_spy.no: "{a} busca a la Vidente, y no es {b}."
    russian_spy.yes: "{a} busca a la Vidente, y da con {b}."
    actress.used: "{a} es la Actriz, y cambia de carta."
    note.turned: "{a} se pasa a los lobos."
    baby.used: "El Bebé llora, y la noche acaba antes de tiempo."
    ring_bearer.grief: "{a} llevaba el otro anillo, y queda fuera con el corazón roto."
    note.attack.escaped: "{a} esquiva bailando a la manada."
    note.attack.failed: "La manada delató a quien no espiaba, y falla su ataque contra {a}."
    note.attack.guarded: "La guardia resiste, y {a} está a salvo."
    note.attack.taken: "{a} cae en lugar de {b}."
    note.caught: "La manada sorprende a {a} espiando."
    note.chose.nemesis: "{a} enemista a {b} con {c}."
    note.chose.preacher: "{a} convierte a {b}."
    note.chose.preachers_wife: "{a} desvía el ataque hacia {b}."
    note.chose.ring_bearer: "{a} une a {b} con {c}."
    actress.drawn: "{a} roba carta, y pasa a ser {card}."
    note.chose.baker: "{a} da de comer a los lobos."
    note.chose.cult_leader: "{a} recluta a {b}."
    note.chose.sentinel: "{a} protege a {b}."
    note.chose.siren: "{a} hechiza a {b}."
    note.chose.werewolf: "La manada ataca a {b}."
    note.shot: "{a} dispara a {b}."
    note.no_shot: "{a} no dispara a nadie."
    note.letter: "{a} da la letra {text}."

sheet:
  title: "Lobos en la Boda: cómo jugar con voicemod"
  game: Lobos en la Boda
  heading: Cómo hablarle al moderador
  voice: Con la voz
  voice_how: >-
    Empieza con {wake}, y habla como a una persona: esto son solo ejemplos. Un {name} puede ser un asiento: «asiento
    cuatro». Si el moderador te pregunta algo, responde sin más.
  quoted: «{text}»
  blanks: {player: nombre, players: nombres, number: número, card: carta, letter: letra}
  pad: Con el teclado numérico
  num_lock: Bloq Num
  enter: Enter
  day: De día
  erase: Borrar, o cancelar
  nobody: Nadie
  send: Enviar, o saltar frase
  day_how: >-
    Pulsa una orden, y el moderador pregunta lo demás. Una persona es su número de asiento, y luego {enter}. Sí es
    {yes}, y no es {no}. Las órdenes sin tecla están en la lista que abre el {menu}.
  night: De noche
  take_back: Borrar
  between: Entre dos asientos
  night_how: >-
    Cuando llamen a tu carta, marca un número de asiento. Las teclas no suenan, y puedes cambiar de idea hasta que acabe
    la llamada. Para pasar, no marques nada. Sí es {yes}.
  seats: Los asientos
  deck: Las cartas de esta partida
  cards: Las cartas
  rounds: "Cada noche, los lobos se llevan a una víctima. Cada día alguien acusa, otra persona lo apoya, y votan todos: con más de la mitad, hay condena."
  failed_trials:
    1: El día acaba con el primer juicio, haya condena o no.
    other: El día acaba con una condena, o tras {n} juicios sin ella.
  goal: La aldea gana cuando no queda ningún lobo, y los lobos, cuando no queda nadie más.
  goal_parity: La aldea gana cuando no queda ningún lobo, y los lobos, en cuanto son la mitad de los que viven.
  by_day_first: La partida empieza de día.
  reveal:
    role: Se muestra la carta de quien queda fuera.
    team: De quien queda fuera solo se sabe el bando.
    none: De quien queda fuera no se sabe ni la carta ni el bando.
  no_first_kill: La primera noche no hay ataque.
  wolf: Lobo
  no_wolf: No es lobo
  spare: "{n} de reserva"
  not_dealt: ", sin repartir"
  say: "Di:"
