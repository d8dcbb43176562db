# The same game, told as a wedding weekend that is going badly. Lines that are not here are the classic ones.
extends: classic
lines:
  welcome: "Queridos invitados, estamos aquí reunidos para jugar a Lobos en la Boda. Yo oficio la ceremonia."
  intro.story: "Algunos invitados son lobos. Cada noche se llevan a una víctima. Cada día, ustedes pueden echar a alguien."
  night.first: "La orquesta recoge, y el hotel se queda a oscuras. Cierren todos los ojos, y dense palmaditas en las rodillas."
  night.falls:
    - "Noche {n}. Se acabó la barra libre. Cierren los ojos, y palmaditas en las rodillas."
    - "Noche {n}. Fuera zapatos, fuera luces. Cierren los ojos, y palmaditas en las rodillas."
    - "El último bolero de la noche {n}. Cierren los ojos, y palmaditas en las rodillas."
  dawn:
    - "El desayuno está servido. Abran todos los ojos."
    - "Las campanas de la iglesia no tienen piedad. Abran todos los ojos."
    - "El fotógrafo los espera en el jardín. Abran todos los ojos."
  dawn.quiet:
    - "No hay que reorganizar las mesas. Esta noche no ha caído nadie."
    - "Hoy solo hay dolores de cabeza. Esta noche no ha caído nadie."
  day.begins:
    - "Día {n}. Saluden, sonrían y sospechen."
    - "Día {n}. Que hablen ahora, o callen para siempre."
    - "Día {n}. ¿Y a esa persona quién la invitó?"
  dusk: "Nadie se opone, y termina el día."
  nominated: "{a} tiene algo que objetar a {b}. ¿Alguien lo apoya?"
  trial.begins: "Bajen las copas. {a} va a juicio."
  out.night:
    - "Sobra un trozo de pastel. {a} queda fuera."
    - "{a} ya no va a querer el pescado, y queda fuera."
    - "Hay un clavel tirado en la escalera. {a} queda fuera."
  out.convicted:
    - "{a} desaparece de la lista de invitados, y queda fuera."
    - "Hay un taxi en la puerta. {a} queda fuera."
  out.left: "{a} manda sus disculpas, y queda fuera."
  ending.nobody: "La orquesta toca para una pista vacía. No queda nadie."
  ending.village: "Se fue el último colado. ¡Gana la aldea, y que vivan los novios!"
  ending.wolves: "El banquete eran los invitados. ¡Gana la manada!"
  vote.defence: "{a}, tu discurso. Y que sea bueno."
  time.day: "Última ronda. Queda un minuto."
  time.day.over: "Ya están apilando las sillas. ¿Termino el día?"
  over.goodbye: "Gracias por venir. Cuidado con el arroz, que resbala."
  story.who: "Y ahora, la verdadera lista de invitados."
  werewolf.ask:
    - "Elijan entre todos el plato fuerte de esta noche, que no sea de la manada."
    - "El banquete está servido. Elijan entre todos a alguien que no sea lobo."
  seer.ask:
    - "Elige a otra persona, y léele el fondo del café."
    - "¿Quién trae una invitación falsa? Elige a otra persona."
  sentinel.ask: "No te despegues de alguien a quien nunca hayas protegido. Puedes ser tú."
  baker.fed: "¡Alguien ha cortado el pastel! Los lobos ya cenaron, y esta noche no cazan."
  hunter.shot: "¡Un corcho de champán, a quemarropa! {a} queda fuera."
