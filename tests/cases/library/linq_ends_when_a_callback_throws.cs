// The operators that are iterator blocks on .NET close their sources at once, and give nothing more.
Walk("TakeWhile", Numbers().TakeWhile(Passes));
Walk("SkipWhile", Numbers().SkipWhile(Passes));
Walk("Where", Numbers().Where((number, _) => Passes(number)));
Walk("Select", Numbers().Select((number, _) => Passes(number)));
Walk("DistinctBy", Numbers().DistinctBy(Passes));
Walk("Zip", Numbers().Zip(Numbers(), (number, _) => Passes(number)));
Walk("Except", Numbers().Except(Numbers().Where(Passes)));

var set = new HashSet<int> { 1, 2, 3, 4 };
set.SymmetricExceptWith(new[] { 1, 2, 2, 7, 7, 9 }.Where(number => number < 9 || !set.Remove(1)));
Console.WriteLine(string.Join(' ', set));

static bool Passes(int number) => number != 1 ? true : throw new FormatException();

static IEnumerable<int> Numbers()
{
    try
    {
        for (int number = 0; number < 4; number++)
            yield return number;
    }
    finally
    {
        Console.Write(" closed");
    }
}

static void Walk<T>(string name, IEnumerable<T> query)
{
    Console.Write(name);
    using IEnumerator<T> items = query.GetEnumerator();
    for (int step = 0; step < 4; step++)
    {
        try
        {
            Console.Write(items.MoveNext() ? $" {items.Current}" : " end");
        }
        catch (FormatException)
        {
            Console.Write(" threw");
        }
    }
    Console.WriteLine();
}
