// Estimates the odds of some Texas hold'em match-ups by dealing boards at random and ranking the hands with LINQ.
var random = new Random(52);
var deck = (from suit in Enum.GetValues<Suit>() from rank in Enumerable.Range(2, 13) select new Card(rank, suit)).ToList();
var seen = new SortedDictionary<Category, int>();
const int Deals = 400;

foreach (string matchUp in new[] { "As Ah v Kd Kc", "Ac Kc v Qh Qs", "7d 2c v Js Ts v 5h 5d" })
{
    var players = matchUp.Split(" v ").Select(hand => hand.Split(' ').Select(Card.Parse).ToArray()).ToArray();
    var rest = deck.Except(players.SelectMany(cards => cards)).ToArray();
    var shares = new double[players.Length];
    for (int deal = 0; deal < Deals; deal++)
    {
        random.Shuffle(rest);
        var hands = players.Select(hole => Choose([.. hole, .. rest[..5]], 5).Select(Hand.Of).Max()!).ToList();
        var best = hands.Max()!;
        var winners = Enumerable.Range(0, hands.Count).Where(player => hands[player].CompareTo(best) == 0).ToList();
        winners.ForEach(player => shares[player] += 1.0 / winners.Count);
        seen[best.Category] = seen.GetValueOrDefault(best.Category) + 1;
    }
    Console.WriteLine(string.Join("  v  ", players.Zip(shares, (cards, share) => $"{cards[0]} {cards[1]} {share / Deals:P1}")));
}

Console.WriteLine("Winning hands:");
foreach (var (category, count) in seen.Reverse())
    Console.WriteLine($"  {category,-14}{count,5}");

static IEnumerable<Card[]> Choose(Card[] cards, int count)
{
    if (count == 0)
        return [[]];
    return from first in Enumerable.Range(0, cards.Length - count + 1)
           from others in Choose(cards[(first + 1)..], count - 1)
           select (Card[])[cards[first], .. others];
}

enum Suit { Clubs, Diamonds, Hearts, Spades }

enum Category { HighCard, Pair, TwoPair, ThreeOfAKind, Straight, Flush, FullHouse, FourOfAKind, StraightFlush }

readonly record struct Card(int Rank, Suit Suit)
{
    const string Ranks = "23456789TJQKA", Suits = "cdhs";

    public static Card Parse(string text) => new(Ranks.IndexOf(text[0]) + 2, (Suit)Suits.IndexOf(text[1]));

    public override string ToString() => $"{Ranks[Rank - 2]}{Suits[(int)Suit]}";
}

record Hand(Category Category, int[] Ranks) : IComparable<Hand>
{
    public static Hand Of(Card[] cards)
    {
        var groups = cards.GroupBy(card => card.Rank).OrderByDescending(g => g.Count()).ThenByDescending(g => g.Key).ToList();
        int[] ranks = [.. groups.Select(g => g.Key)];
        if (ranks is [14, 5, 4, 3, 2])
            ranks = [5, 4, 3, 2, 1];
        bool flush = cards.All(card => card.Suit == cards[0].Suit);
        bool straight = ranks.Length == 5 && ranks[0] - ranks[^1] == 4;
        var category = groups.Select(g => g.Count()).ToArray() switch
        {
            _ when straight && flush => Category.StraightFlush,
            [4, _] => Category.FourOfAKind,
            [3, 2] => Category.FullHouse,
            _ when flush => Category.Flush,
            _ when straight => Category.Straight,
            [3, ..] => Category.ThreeOfAKind,
            [2, 2, _] => Category.TwoPair,
            [2, ..] => Category.Pair,
            _ => Category.HighCard,
        };
        return new Hand(category, ranks);
    }

    public int CompareTo(Hand? other)
    {
        if (other is null)
            return 1;
        if (Category != other.Category)
            return Category.CompareTo(other.Category);
        return Ranks.Zip(other.Ranks, (mine, theirs) => mine - theirs).FirstOrDefault(difference => difference != 0);
    }
}
