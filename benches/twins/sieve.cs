// The sieve of Eratosthenes, and a count of what it leaves.
var isComposite = new bool[500_000];
long total = 0;
for (int round = 0; round < 500; round++)
    total += CountPrimes(isComposite, isComposite.Length - round);
Console.WriteLine(total);

static int CountPrimes(bool[] isComposite, int limit)
{
    Array.Clear(isComposite);
    for (int factor = 2; factor * factor < limit; factor++)
    {
        if (isComposite[factor])
            continue;
        for (int multiple = factor * factor; multiple < limit; multiple += factor)
            isComposite[multiple] = true;
    }
    int count = 0;
    for (int number = 2; number < limit; number++)
    {
        if (!isComposite[number])
            count++;
    }
    return count;
}
