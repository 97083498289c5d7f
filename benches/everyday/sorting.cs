// The library's sorts, with and without comparisons, and a merge sort written out.
var random = new Random(11);
int[] numbers = Enumerable.Range(0, 700_000).Select(_ => random.Next()).ToArray();
int[] sorted = [.. numbers], merged = [.. numbers];
Array.Sort(sorted);
MergeSort(merged, new int[merged.Length], 0, merged.Length);
var people = numbers.Take(200_000).Select(n => new Person("p" + n % 50_000, n % 90)).ToList();
people.Sort((a, b) => a.Age != b.Age ? a.Age.CompareTo(b.Age) : string.CompareOrdinal(a.Name, b.Name));
var pairs = numbers.Take(300_000).Select(n => (n % 1000, n)).ToList();
pairs.Sort();
Console.WriteLine($"{sorted.SequenceEqual(merged)} {sorted[1234]} {people[777]} {pairs[4321]}");
Console.WriteLine(numbers.Take(300_000).OrderBy(n => n % 977).ThenByDescending(n => n).ToList()[5555]);

static void MergeSort(int[] items, int[] spare, int low, int high)
{
    if (high - low < 2)
        return;
    int middle = (low + high) / 2, left = low, right = middle;
    MergeSort(items, spare, low, middle);
    MergeSort(items, spare, middle, high);
    for (int k = low; k < high; k++)
        spare[k] = right == high || left < middle && items[left] <= items[right] ? items[left++] : items[right++];
    Array.Copy(spare, low, items, low, high - low);
}

record Person(string Name, int Age);
