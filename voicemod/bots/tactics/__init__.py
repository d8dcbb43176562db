"""How each card is played. A card that is not listed here is played as a plain one of its side."""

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
