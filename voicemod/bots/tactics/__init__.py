"""How each card is played. A printed card that is not listed is played as a plain one of its side."""

from voicemod.base.catalogue import Origin, Role
from voicemod.base.mechanics import Camp, Deed, Feat
from voicemod.bots.bot import Bot
from voicemod.bots.tactics import court, guards, loners, pack, witnesses

TACTICS: dict[str, type[Bot]] = {
    "actress": court.ActressBot,
    "advocate": court.AdvocateBot,
    "assistant_seer": witnesses.SeerBot,
    "auditor": court.AuditorBot,
    "baby": guards.BabyBot,
    "baker": guards.BakerBot,
    "copycat": court.CopycatBot,
    "cryptographer": court.CryptographerBot,
    "cult_leader": loners.CultLeaderBot,
    "deadliest": pack.DeadliestBot,
    "governor": court.GovernorBot,
    "groom": loners.TurncoatBot,
    "influencer": court.InfluencerBot,
    "lone_wolf": loners.TurncoatBot,
    "loyalist": court.LoyalistBot,
    "mayor": court.MayorBot,
    "nemesis": loners.MatchmakerBot,
    "optimist": court.OptimistBot,
    "preacher": pack.PreacherBot,
    "preachers_wife": pack.PreachersWifeBot,
    "redshirt": loners.RedshirtBot,
    "ring_bearer": loners.MatchmakerBot,
    "russian_spy": witnesses.RussianSpyBot,
    "seer": witnesses.SeerBot,
    "sentinel": guards.SentinelBot,
    "siren": pack.SirenBot,
    "spy": witnesses.SpyBot,
}


def tactics_for(role: Role) -> type[Bot]:
    if role.origin is Origin.PRINTED:
        return TACTICS.get(role.id, Bot)
    if role.module in TACTICS:
        return TACTICS[role.module]
    if role.feat is Feat.FIRST_OUT:
        return loners.RedshirtBot
    if role.feat is Feat.CONVICTED:
        return loners.ScapegoatBot
    if role.wins_with is Camp.NOBODY:
        return loners.TurncoatBot
    if role.wins_with is Camp.WOLVES and not role.wolf:
        return loners.TraitorBot
    return witnesses.WitnessBot if role.does(Deed.INSPECT) else Bot
