"""Careless texts to try on first run."""

SAMPLES = {
    "es": "hola carmen a que hora sale el tren de mañana yo llegare a la estacion sobre las nueve pero si hay mucho "
    "trafico te aviso\n\n"
    "La reunión del jueves fue mas larga de lo previsto. Todavía no emos recibido el presupuesto, asi que el equipo "
    "de Sevilla tendrá que esperar una semana.",
    "ca": "bon dia jordi dema anirem a girona amb la meva germana si vols venir truca'm abans de les vuit perque "
    "sortirem d'hora",
    "en": "thanks for the report i read it on monday and i think its ready did you send a copy to the office in "
    "london\n\nWe definately need anohter week to finish the second chapter.",
    "zh": "这个问提我们下周再讨论，请大家提前做好准被。",
}
