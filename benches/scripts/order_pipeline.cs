// Orders flow from an async stream through a channel to workers, which price them with cached lookups and retries.
using System.Collections.Concurrent;
using System.Threading.Channels;

var prices = new PriceService();
var channel = Channel.CreateBounded<Order>(64);

var producer = Task.Run(async () =>
{
    await foreach (var order in ReadOrders(20_000))
        await channel.Writer.WriteAsync(order);
    channel.Writer.Complete();
});
var workers = Enumerable.Range(0, 4).Select(_ => Task.Run(Work)).ToList();
await producer;
var outcomes = (await Task.WhenAll(workers)).SelectMany(batch => batch).OrderBy(outcome => outcome.Order.Id).ToList();

foreach (var region in outcomes.OfType<Invoiced>().GroupBy(invoice => invoice.Order.Region).OrderBy(g => g.Key))
    Console.WriteLine($"{region.Key,-6}{region.Count(),6} invoices {region.Sum(invoice => invoice.Total),14:N2}");
foreach (var reason in outcomes.OfType<Rejected>().GroupBy(rejection => rejection.Reason))
    Console.WriteLine($"{reason.Count()} rejected, first order {reason.First().Order.Id}: {reason.Key}");
Console.WriteLine($"{prices.Calls} calls to the price service");

async Task<List<Outcome>> Work()
{
    var done = new List<Outcome>();
    await foreach (var order in channel.Reader.ReadAllAsync())
        done.Add(await Process(order));
    return done;
}

async Task<Outcome> Process(Order order)
{
    if (order.Lines.Length == 0)
        return new Rejected(order, "it is empty");
    if (order.Lines.DistinctBy(line => line.Sku).Count() < order.Lines.Length)
        return new Rejected(order, "it repeats a product");
    var amounts = await Task.WhenAll(order.Lines.Select(async line => line.Quantity * await prices.Get(line.Sku)));
    decimal tax = order.Region switch
    {
        Region.North or Region.East => 0.20m,
        Region.South => 0.07m,
        _ => 0m,
    };
    return new Invoiced(order, Math.Round(amounts.Sum() * (1 + tax), 2));
}

static async IAsyncEnumerable<Order> ReadOrders(int count)
{
    var random = new Random(21);
    for (int id = 1; id <= count; id++)
    {
        if (id % 100 == 0)
            await Task.Yield();
        var lines = new Line[random.Next(6)];
        for (int i = 0; i < lines.Length; i++)
            lines[i] = new Line($"SKU-{random.Next(600):D4}", random.Next(1, 10));
        yield return new Order(id, (Region)random.Next(4), lines);
    }
}

enum Region { North, East, South, West }

record Line(string Sku, int Quantity);
record Order(int Id, Region Region, Line[] Lines);
abstract record Outcome(Order Order);
record Invoiced(Order Order, decimal Total) : Outcome(Order);
record Rejected(Order Order, string Reason) : Outcome(Order);

class PriceService
{
    readonly ConcurrentDictionary<string, Lazy<Task<decimal>>> cache = new();
    int calls;

    public int Calls => calls;

    public Task<decimal> Get(string sku) => cache.GetOrAdd(sku, key => new(() => FetchWithRetries(key))).Value;

    async Task<decimal> FetchWithRetries(string sku)
    {
        for (int attempt = 1; ; attempt++)
        {
            try
            {
                return await Fetch(sku, attempt);
            }
            catch (TimeoutException) when (attempt < 3)
            {
                await Task.Yield();
            }
        }
    }

    async Task<decimal> Fetch(string sku, int attempt)
    {
        Interlocked.Increment(ref calls);
        await Task.Yield();
        int number = int.Parse(sku[4..]);
        if (number % 25 == 0 && attempt == 1)
            throw new TimeoutException($"no answer for {sku}");
        return 1.99m + number * 37 % 400 / 4m;
    }
}
