# What the storyteller adds to the wedding script. Frames and remarks that are not here are the classic ones.
frames:
  welcome: "Queridos invitados, esto es Lobos en la Boda. {text}"
  nominated: "{a} tiene algo que objetar a {b}. {text} ¿Alguien lo apoya?"
  vote.defence: "{a}, tu discurso. {text}"

remarks:
  welcome:
    couple: ["Estamos aquí reunidos por {couple}. Algunos, por la cena."]
    place: ["En {place} no se hacen responsables de nada."]
  evening.begins:
    couple: ["El primer baile es para {couple}. Después, sálvese quien pueda."]
  night.first:
    any:
      - "Otra boda, y la misma orquesta. Cae la noche."
      - "Invitados nuevos, rencores viejos. Se apaga el hotel."
      - "Termina la cena de bienvenida, y cae la noche."
    place: ["La orquesta recoge, y se apagan las luces en {place}."]
  night.falls:
    any:
      - "Se para la bola de espejos."
      - "Fallan las guirnaldas."
      - "Que alguien acueste al abuelo."
      - "Gotea el cisne de hielo."
      - "El portero ya ronca."
      - "Se deshizo la conga."
      - "Beban un poco de agua."
      - "Ese aullido no era karaoke."
      - "El viento sacude la carpa."
      - "No molestar."
      - "Zumba el minibar."
      - "Fuera corbatas, y echen la llave."
    wolf:
      - "Un colado menos."
      - "Eso merece un brindis."
      - "Sobra una silla en la mesa de los lobos."
      - "Los de seguridad los felicitan."
    innocent:
      - "Esto saldrá en Navidad."
      - "Los lobos mandan las gracias."
      - "Y tenía invitación."
      - "Habrá que mandar flores."
    nobody:
      - "Demasiado educados para echar a nadie."
      - "Muchos discursos, y ninguna condena."
    place: ["Ya echan el cerrojo en {place}.", "Algo ronda por {place}."]
  werewolf.ask:
    any:
      - "Servicio de habitaciones."
      - "¿Carne, pescado o cuñado?"
      - "Servilleta al cuello."
      - "¿Qué discurso se hizo largo?"
      - "Los canapés eran diminutos."
      - "Consulten el plano de mesas."
      - "Algo prestado, algo mordido."
      - "Ojo, que el traje es alquilado."
      - "Llega la recena."
      - "¿Quién se acabó los postres?"
      - "La cocina no cierra."
      - "Tienen la llave maestra."
      - "¿Quién va bien con el tinto?"
      - "Primero, el tenedor de fuera."
      - "Dejen sitio para el pastel."
      - "Su mesa está lista."
  seer.ask:
    any:
      - "Levanta un velo."
      - "¿Quién sale mal en las fotos?"
      - "Mira en el champán."
      - "¿Quién deja pelos en la silla?"
      - "Revisa el libro de firmas."
      - "¿Quién pidió la carne cruda?"
      - "¿Con quién vino esa persona?"
      - "La bola de espejos lo sabe."
      - "¿Quién evita los cubiertos de plata?"
      - "Lee el confeti."
      - "¿Quién no trajo regalo?"
      - "Las tías lo saben todo."
      - "¿Qué frac mueve la cola?"
      - "Voltea una tarjeta."
      - "¿Quién aulló en el vals?"
  sentinel.ask:
    any:
      - "Patrulla el pasillo."
      - "Acompaña a alguien a su cuarto."
      - "¿Quién abre el apetito?"
      - "Los padrinos no duermen."
      - "Una puerta, una silla."
      - "Piensa como un lobo."
  dawn:
    any:
      - "¡Limpieza de habitaciones!"
      - "Llegó el café."
      - "La niña de las flores encontró un tambor."
      - "La florista está gritando."
      - "Hay un zapato en la fuente."
      - "El organista ya ensaya."
      - "Llaman de recepción."
      - "Se cayó una bandeja."
      - "Una tía abre todas las cortinas."
      - "Se están acabando los churros."
      - "Alguien prueba el micrófono."
      - "Hay arroz hasta en el café."
      - "Chillan los pavos reales."
      - "La peluquera llegó temprano."
      - "Hay aspirinas en la terraza."
      - "Se escaparon las palomas."
    place: ["Buenos días desde {place}.", "Sube el sol sobre {place}."]
  dawn.quiet:
    any:
      - "Al cocinero le salen las cuentas."
      - "No sobra ni un panecillo."
      - "Todos llegan a la foto."
      - "Solo se perdió la dignidad."
    again:
      - "{count} noches tranquilas seguidas. La madrina llora de alegría."
      - "Van {count} noches seguidas. No va a alcanzar el pastel."
  out.night:
    any:
      - "Hay una tarjeta boca abajo."
      - "Flota un sombrero en la fuente."
      - "Se desocupó una habitación."
      - "Nadie recoge un abrigo."
      - "Ya caben todos en la foto."
      - "Una copa sigue llena."
      - "Un zapato solo, en la pista."
      - "Las flores servirán para las dos cosas."
      - "Un agradecimiento menos que escribir."
      - "Hay más sitio en la mesa principal."
      - "Un desayuno sigue intacto."
      - "La conga es más corta."
      - "Un traje alquilado no volverá a tiempo."
    first:
      - "En toda boda hay un imprevisto."
      - "Con lo bien que iba todo."
      - "Primer cambio en las mesas."
    another:
      - "Y otra baja."
      - "No guarden el pañuelo."
      - "Que se siente la madrina. Hay más."
    accuser:
      - "Quien habló contra {who} calla para siempre."
      - "Un día acusas a {who}, y al otro, esto."
      - "Habrá una objeción menos contra {who}."
  day.begins:
    any:
      - "¿De parte de la novia, del novio o del lobo?"
      - "¿Quién amaneció sin hambre?"
      - "Sonrían. Que se vean los dientes."
      - "¿Y ustedes de qué conocen a los novios?"
      - "Hay pelos en la pista de baile."
      - "Charla ligera, preguntas pesadas."
      - "¿Quién se fue temprano anoche?"
      - "Alguien mordisqueó el ramo."
      - "Se sirve el chisme."
      - "¿Seguro que esa mancha es de vino?"
      - "Nadie tiene tantos primos."
      - "En lo bueno y en lo malo, discutan."
    village_won: ["La última boda acabó bien. Sin presión.", "Los lobos perdieron la última, y vuelven con hambre."]
    wolves_won: ["La última vez ganaron los lobos. Espabilen.", "En la última boda se comieron a los invitados."]
    few:
      - "Solo quedan {count} invitados."
      - "{count} invitados. Una boda íntima."
      - "Quedan {count}. Casi caben en un taxi."
      - "Mesa para {count}, por favor."
    half: ["Ya falta media lista de invitados.", "Falta la mitad: tocan a dos trozos de pastel."]
    couple:
      - "{couple} no contrataron lobos."
      - "{couple} les piden que sigan sonriendo."
      - "Háganlo por {couple}."
  nominated:
    any:
      - "Cae un tenedor."
      - "Qué valor."
      - "Todos miran."
      - "Ay, ay."
      - "Se desmaya una tía."
      - "Calla la orquesta."
      - "Y en plena boda."
      - "Caramba."
      - "Qué incómodo."
      - "Sigan grabando."
      - "Sin rodeos."
      - "¡Qué escena!"
      - "Eso duele."
      - "Vuelan los abanicos."
      - "¿Antes del pastel?"
      - "Nada personal."
      - "¡La familia!"
      - "Qué ambiente."
      - "Escándalo."
      - "Quién lo diría."
    revenge: ["Ojo por ojo.", "Brindis devuelto.", "¿Quién los sentó juntos?"]
  trial.begins:
    any:
      - "Suelten el tenedor."
      - "Tomen asiento."
      - "Paren la música."
      - "Despejen la pista."
      - "Que espere la sopa."
      - "Luces, por favor."
      - "¡Padrinos!"
      - "Toquen una copa."
      - "Al altar."
      - "Un poco de silencio."
      - "El pastel puede esperar."
      - "Fuera sombreros."
      - "Los niños, al jardín."
      - "Redoble."
      - "Acérquense."
      - "Cámaras listas."
      - "Sin abucheos."
      - "Cierren el bufé."
      - "Todos en pie."
    again: ["Un bis.", "¿Otra vez por aquí?", "Ya conoce el camino."]
    second: ["¡Siguiente!", "El segundo plato.", "Cambio de pareja."]
  vote.defence:
    any:
      - "Hay niños delante."
      - "Pon cara de inocente."
      - "Sin gruñir."
      - "Llorar ayuda."
      - "Felicita al cocinero."
      - "Con el corazón."
      - "Sin diapositivas."
      - "Conquístalos."
      - "Sáltate el poema."
      - "Sin presión."
  vote.convicted:
    wide: ["Por goleada.", "Las dos familias, de acuerdo.", "Más manos que para el ramo.", "Sin discusión."]
  vote.spared:
    wide: ["Poca cosa.", "Champán sin burbujas.", "Ni de lejos.", "Objeción denegada."]
  out.convicted:
    any:
      - "Se acercan los padrinos."
      - "Aquí está tu abrigo."
      - "Deja el centro de mesa."
      - "Te quedas sin pastel."
      - "El regalo no se devuelve."
      - "Te borraremos de las fotos."
      - "Por el pasillo, pero hacia afuera."
      - "La orquesta toca algo triste."
      - "Para esta salida no hay arroz."
      - "Devuelve el clavel."
      - "Por la puerta de la cocina."
      - "Fue un placer."
    couple: ["{couple} agradecen tu asistencia.", "Con cariño, {couple} te dicen adiós."]
  reveal:
    wolf: ["Eso explica lo del bufé.", "Ni confirmó asistencia.", "Un aullido menos.", "Con lo bien que bailaba.", "¡Cayó uno!"]
    villager:
      - "Solo venía por el pastel."
      - "Y regaló una buena tostadora."
      - "Seis horas de viaje para esto."
      - "Hasta confirmó a tiempo."
      - "Lloró con los votos."
      - "Pidió el menú vegetariano."
      - "Se sabía todos los bailes."
      - "Y estrenaba zapatos."
      - "Ayudó a poner las sillas."
      - "La abuela no se lo explica."
      - "Tenía hotel hasta el domingo."
      - "Nunca mordió a nadie."
      - "Traía un discurso precioso."
      - "Y dio un buen sobre."
    werewolf:
      - "Ahí fue a parar el asado."
      - "No era una estola de piel."
      - "Por eso el traje con cola."
      - "Perro malo."
      - "Atrapó el ramo con la boca."
      - "Con razón cantaba así."
      - "Y compartieron taxi."
      - "No era de ninguna familia."
    baby: ["La invitación decía sin niños."]
    baker: ["¿Y ahora quién termina el pastel?"]
    bride: ["¡El día de su boda! Cae el ramo, y nadie lo atrapa."]
    groom: ["Hasta que la muerte los separe. Fue rápido."]
    hunter: ["¿Quién trae escopeta a una boda?"]
    influencer: ["La boda se queda sin directo."]
    preacher: ["¿Alguien más sabe casar?"]
    ring_bearer: ["Díganme que alguien tiene los anillos."]
    siren: ["Se busca cantante para bodas."]
    twinkle_toes: ["Ese fue el último baile."]
  dusk:
    any: ["Todos callan para siempre.", "Abre el bufé, y la justicia puede esperar.", "Arranca la orquesta."]
  ending.village:
    any:
      - "No quedan lobos. ¡Corten el pastel!"
      - "Era el último lobo. Ya pueden besarse."
      - "Que suenen las campanas: se fueron los lobos."
    couple: ["No quedan lobos. ¡Un brindis por {couple}!"]
  ending.wolves:
    any:
      - "Solo quedan lobos, y felicitan al cocinero."
      - "El último baile es de los lobos."
      - "Una boda preciosa. Deliciosa, incluso."
    place: ["Los lobos recomiendan cenar en {place}."]
  over.goodbye:
    couple: ["Gracias por venir. El último brindis: ¡por {couple}!"]
