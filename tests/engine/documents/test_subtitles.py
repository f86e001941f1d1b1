import pytest

from esmena.engine.documents import Format, read_text


def srt(*cues, gap=0):
    times = (f"00:{n * gap:02}:{2 * n:02},000 --> 00:{n * gap:02}:{2 * n + 2:02},000" for n in range(len(cues)))
    return "\n".join(f"{n}\n{time}\n{cue}\n" for n, (time, cue) in enumerate(zip(times, cues, strict=True), 1))


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (["mañana iremos al", "<i>mercado</i> con mi madre"], ["Mañana iremos al", "<i>mercado</i> con mi madre."]),
        (["-ya he cenado\n- pues yo no"], ["-Ya he cenado.\n- Pues yo no."]),
        (["<i>-donde vas</i>\n<i>-a casa</i>"], ["<i>-¿Dónde vas?</i>\n<i>-A casa.</i>"]),
        (
            ["{\\an8}[camion] el camion", "[musica]", "llego [risas]"],
            ["{\\an8}[camion] El camión", "[musica]", "llegó. [risas]"],
        ),
        (["ANA: ya voy", "LUIS: bien"], ["ANA: Ya voy.", "LUIS: Bien."]),
        (["(suena el camion)", "♪ La la la ♪"], ["(suena el camion)", "♪ La la la ♪"]),
        (
            ["[suena el\ncamion]", "ya [un camion\ncamion\ncamion] llego"],
            ["[suena el\ncamion]", "Ya [un camion\ncamion\ncamion] llegó."],
        ),
        (["<b>ANA:</b> ya voy", "<b>LUIS</b>: bien"], ["<b>ANA:</b> Ya voy.", "<b>LUIS</b>: Bien."]),
        (["\nel camion", "ya\n\nllego"], ["\nEl camión", "ya\n\nllegó."]),
        (["son", "12"], ["Son", "12."]),
        (["¿Vas a venir...", "...o te quedas?"], ["¿Vas a venir...", "...o te quedas?"]),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_speech_changes(fix, cues, expected, ending):
    assert fix(srt(*cues).replace("\n", ending), Format.SRT) == srt(*expected).replace("\n", ending)


def test_rolling_captions_are_read_once_and_corrected_in_every_copy(fix):
    def rolled(*lines):
        timed = [line.replace(" ", "<00:00:01.000><c> ", 1) + "</c>" for line in lines]
        return srt(timed[0], lines[0], f"{lines[0]}\n{timed[1]}", lines[1], f"{lines[1]}\n{timed[2]}", lines[2])

    text = rolled("donde esta", "el camion que", "ya llego")
    [block] = read_text(text, Format.SRT).blocks
    assert (block.text, block.span[1]) == ("donde esta\nel camion que\nya llego", len(text) - 1)
    assert fix(text, Format.SRT) == rolled("¿Dónde esta", "el camión que", "ya llegó?")


def test_a_line_said_twice_is_not_taken_for_rolling(fix):
    assert fix(srt("ya voy", "ya voy", "con el camion"), Format.SRT) == srt("Ya voy", "ya voy", "con el camión.")


def test_a_long_pause_ends_the_sentence(fix):
    assert fix(srt("tanca la porta", "ja és de dia", gap=1), Format.SRT) == srt(
        "Tanca la porta.", "Ja és de dia.", gap=1
    )


def test_webvtt_keeps_notes_styles_names_and_settings(fix):
    template = (
        "WEBVTT camion\n\nSTYLE\n::cue(camion) {{ color: red }}\n\nNOTE el camion\nllego\n\n"
        "camion\n00:01.000 --> 00:02.000 align:start\n<v Ana>{} &amp;<00:01.500><c> yo</c></v>\n\n"
        "00:02.000 --> 00:03.000\n<v Ana>{}\n<v Luis>{}\n"
    )
    fixed = fix(template.format("el camion", "llegamos", "donde"), Format.VTT)
    assert fixed == template.format("El camión", "llegamos.", "¿Dónde?")


def test_double_spaced_and_joined_files_keep_their_numbers(fix):
    def saved(*cues):
        return (srt(cues[0]) + "\n\ufeff" + srt(cues[1])).replace("\n", "\r\r\n")

    assert fix(saved("el camion", "llego"), Format.SRT) == saved("El camión", "llegó.")


def test_a_line_of_spaces_may_part_cues_or_open_one(fix):
    template = "WEBVTT\n\n00:01.000 --> 00:02.000\n \n{}\n \ncamion\n00:02.000 --> 00:03.000\n{}\n \nNOTE camion\n"
    assert fix(template.format("ya", "llego"), Format.VTT) == template.format("Ya", "llegó.")
