"""What each opponent says. They are kind, nobody gloats, and a line fits a small bubble."""

from typing import NamedTuple


class Lines(NamedTuple):
    """Where there are several, the deal chooses."""

    hello: tuple[str, ...]
    impressed: tuple[str, ...]
    """The player has laid a run, or was first to a pile."""
    flowing: tuple[str, ...]
    """The opponent has laid a run."""
    comfort: tuple[str, ...]
    """The player has tried a wrong card."""
    close: tuple[str, ...]
    """The player has few cards left."""
    beaten: tuple[str, ...]
    thanks: tuple[str, ...]
    """The opponent has won."""
    drawn: tuple[str, ...] = ("Helt likt! Tar vi en til?",)


LINES = {
    1: Lines(
        hello=("Hei! Jeg har god tid.", "Jeg tok med huset, i tilfelle."),
        impressed=("Oi, det suste!", "Vent, jeg så ikke det der!"),
        flowing=("Nå ble jeg nesten svett.",),
        comfort=("Ta den tiden du trenger.",),
        close=("Er du nesten ferdig allerede?",),
        beaten=(
            "Så rask du er! Jeg rakk så vidt å blunke.",
            "Gratulerer! Nå går jeg inn og hviler.",
        ),
        thanks=("Det var koselig. Tar vi en til?", "Takk for runden! Jeg blir her, jeg."),
    ),
    2: Lines(
        hello=("Ett kort om gangen, sier nå jeg.", "Dette har jeg spilt i hundre år."),
        impressed=("Du store min!", "Nå mistet jeg nesten skallet!"),
        flowing=("Sakte, men sikkert.",),
        comfort=("Sånt skjer, vennen min.",),
        close=("Nå nærmer du deg, du.",),
        beaten=("Det beste jeg har sett på hundre år!", "Godt spilt! Det fortjente du."),
        thanks=("Takk for runden. Du lærer fort.", "Jeg tapte mye da jeg var ung, jeg også."),
    ),
    3: Lines(
        hello=("Hei! Jeg stikker ikke, altså.", "Jeg er våken! Nesten."),
        impressed=("Nå reiste piggene seg!", "Oi! Nå skvatt jeg."),
        flowing=("Nå ruller det!",),
        comfort=("Pytt, det går bra.",),
        close=("Jeg tør nesten ikke se!",),
        beaten=("Vil du ha en klem? Pass deg for piggene!", "Så flink du er! Jeg ble helt rund."),
        thanks=("Det var spennende! En gang til?", "Takk! Du er fin å spille med."),
    ),
    4: Lines(
        hello=("Klar? Jeg er klar! Er du klar?", "Vent, hvor la jeg nøttene?"),
        impressed=("Å, kongler!", "Hvor kom de kortene fra?"),
        flowing=("Hopp, hopp, hopp!",),
        comfort=("Jeg roter også, hele tiden.",),
        close=("Oi, oi, oi, så få kort!",),
        beaten=("Du vant! Du får den fineste kongla mi.", "Du var en hard nøtt!"),
        thanks=("Så gøy! En til, en til!", "Takk for runden! Vil du ha en nøtt?"),
    ),
    5: Lines(
        hello=("God dag. Jeg har en liten plan.", "Så hyggelig med besøk i hiet."),
        impressed=("Det var lurt!", "Det hadde jeg ikke ventet."),
        flowing=("Se der, en liten rekke.",),
        comfort=("Den lurer meg også iblant.",),
        close=("Hm. Jeg trenger en ny plan.",),
        beaten=("Du lurte selveste Reven!", "Jeg bøyer meg i støvet. Smart spilt!"),
        thanks=("Takk for kampen. Du er lur, du også.", "Et triks fra meg: Se etter rekker."),
    ),
    6: Lines(
        hello=("Klar, ferdig, hopp!", "I dag skal jeg ikke sovne underveis."),
        impressed=("Nå flagret ørene mine!", "For en spurt!"),
        flowing=("Nå fikk jeg fart på labbene!",),
        comfort=("Opp igjen! Alle snubler.",),
        close=("Nå ser du målstreken!",),
        beaten=("Først Skilpadda, og nå du! Gratulerer!", "Puh! Du løp rett fra meg."),
        thanks=("For et løp! Tar vi ett til?", "Takk! Nå ble jeg god og varm."),
    ),
    7: Lines(
        hello=("Hysj. Nå hører jeg bare kortene.", "Få finner veien hit. Velkommen."),
        impressed=("Du har skarpe øyne.", "Der snek du deg innpå meg!"),
        flowing=("På myke poter.",),
        comfort=("Pust rolig. Se en gang til.",),
        close=("Nå spisser jeg ørene.",),
        beaten=("Rask som en katt! Jeg må nesten male.", "Godt spilt. Falken venter på deg."),
        thanks=("Takk. Du er modig som møter meg.", "Kom tilbake snart. Jeg liker selskap."),
    ),
    8: Lines(
        hello=("Velkommen til toppen!", "Fin utsikt her oppe, ikke sant?"),
        impressed=("Du flyr jo!", "Der røk det en fjær!"),
        flowing=("Nå fikk jeg medvind.",),
        comfort=("Bare et vindkast. Fly videre!",),
        close=("Du er nesten på toppen!",),
        beaten=("Himmelen er din. Gratulerer!", "Du fløy forbi meg. For en runde!"),
        thanks=("Takk for turen! Øvelse gjør mester.", "Det var en ære. Fly innom igjen."),
    ),
}
