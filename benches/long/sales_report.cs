// Writes a year of sales as text, parses it back, and summarises it with LINQ, many times over.
using System.Globalization;
using System.Text;

CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
string[] regions = ["north", "south", "east", "west", "centre"];
var random = new Random(5);
long checksum = 0;
for (int year = 1950; year < 2100; year++)
{
    var text = new StringBuilder();
    for (int i = 0; i < 30_000; i++)
    {
        DateTime day = new DateTime(year, 1, 1).AddDays(random.Next(365));
        text.AppendLine($"{day:yyyy-MM-dd},{regions[random.Next(regions.Length)]},item{random.Next(300)},{random.Next(1, 9)},{random.Next(50, 9000) / 100m}");
    }
    List<Sale> sales = [.. text.ToString().Split('\n', StringSplitOptions.RemoveEmptyEntries).Select(Sale.Parse)];

    var best = sales
        .GroupBy(sale => (sale.Region, sale.Day.Month))
        .Select(group => new { group.Key, Revenue = group.Sum(sale => sale.Count * sale.Price) })
        .OrderByDescending(row => row.Revenue)
        .ThenBy(row => row.Key.Month)
        .First();
    int weekendItems = sales.Where(sale => sale.Day.DayOfWeek is DayOfWeek.Saturday or DayOfWeek.Sunday).Select(sale => sale.Item).Distinct().Count();
    checksum += (long)best.Revenue + best.Key.Month + weekendItems;
}
Console.WriteLine(checksum);

record Sale(DateTime Day, string Region, string Item, int Count, decimal Price)
{
    public static Sale Parse(string line)
    {
        string[] fields = line.Split(',');
        return new Sale(DateTime.Parse(fields[0]), fields[1], fields[2], int.Parse(fields[3]), decimal.Parse(fields[4]));
    }
}
