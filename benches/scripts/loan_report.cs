// Compares mortgage offers: builds each repayment schedule in decimal, with and without overpaying, and prints tables.
var firstPayment = new DateOnly(2025, 1, 31);
const decimal Principal = 285_000m;
Offer[] offers =
[
    new("Northern Mutual", Years: 25, Fee: 999m, new Fixed(4.35m)),
    new("Harbour Bank", Years: 30, Fee: 0m, new Fixed(4.80m)),
    new("Oak & Vale", Years: 25, Fee: 1499m, new Teaser(2.99m, Months: 24, Then: 5.60m)),
    new("Citywide", Years: 20, Fee: 495m, new Tracker(Margin: 0.75m)),
];

Console.WriteLine($"{"Lender",-18}{"First",10}{"Highest",10}{"Interest",13}{"Cost",13}  Paid off");
Console.WriteLine(new string('-', 74));
var schedules = offers.ToDictionary(offer => offer, offer => Schedule(offer, overpayment: 0).ToList());
foreach (var (offer, payments) in schedules.OrderBy(pair => Cost(pair.Key, pair.Value)))
{
    Console.WriteLine($"{offer.Lender,-18}{payments[0].Amount,10:N2}{payments.Max(p => p.Amount),10:N2}" +
        $"{payments.Sum(p => p.Interest),13:N2}{Cost(offer, payments),13:N2}  {payments[^1].Date:MMM yyyy}");
}

var (best, plan) = schedules.MinBy(pair => Cost(pair.Key, pair.Value));
Console.WriteLine($"\n{best}\n");
foreach (var year in plan.GroupBy(payment => payment.Date.Year).Where(year => year.Key % 3 == 0))
{
    decimal balance = year.Last().Balance;
    string bar = new('#', (int)(balance / Principal * 30));
    Console.WriteLine($"{year.Key}  interest {year.Sum(p => p.Interest),10:N2}  owing {balance,11:N2}  {bar}".TrimEnd());
}

Console.WriteLine("\nOverpaying each month:");
foreach (decimal extra in new[] { 50m, 100m, 250m, 500m })
{
    var faster = Schedule(best, extra).ToList();
    decimal saved = Cost(best, plan) - Cost(best, faster);
    var (years, months) = Math.DivRem(plan.Count - faster.Count, 12);
    Console.WriteLine($"{extra,6:N0} saves {saved,10:N2} ({saved / Cost(best, plan):P1}) and {years}y {months}m");
}

static decimal Cost(Offer offer, List<Payment> payments) => offer.Fee + payments.Sum(payment => payment.Amount);

IEnumerable<Payment> Schedule(Offer offer, decimal overpayment)
{
    decimal balance = Principal, rate = 0, instalment = 0;
    for (int month = 0; balance > 0; month++)
    {
        decimal current = YearlyPercent(offer.Rate, month) / 1200;
        if (current != rate)
        {
            rate = current;
            instalment = Instalment(balance, rate, offer.Years * 12 - month);
        }
        decimal interest = Math.Round(balance * rate, 2, MidpointRounding.AwayFromZero);
        decimal amount = Math.Min(instalment + overpayment, balance + interest);
        balance += interest - amount;
        yield return new Payment(firstPayment.AddMonths(month), amount, interest, balance);
    }
}

static decimal Instalment(decimal balance, decimal rate, int months)
{
    decimal growth = 1;
    for (int i = 0; i < months; i++)
        growth *= 1 + rate;
    return Math.Ceiling(balance * rate * growth / (growth - 1) * 100) / 100;
}

static decimal YearlyPercent(Rate rate, int month) => rate switch
{
    Fixed(var percent) => percent,
    Teaser teaser => month < teaser.Months ? teaser.Percent : teaser.Then,
    Tracker(var margin) => margin + (month / 12) switch { 0 => 4.75m, 1 => 4.25m, < 6 => 3.5m, _ => 4m },
    _ => throw new ArgumentOutOfRangeException(nameof(rate)),
};

abstract record Rate;
record Fixed(decimal Percent) : Rate;
record Teaser(decimal Percent, int Months, decimal Then) : Rate;
record Tracker(decimal Margin) : Rate;
record Offer(string Lender, int Years, decimal Fee, Rate Rate);
readonly record struct Payment(DateOnly Date, decimal Amount, decimal Interest, decimal Balance);
