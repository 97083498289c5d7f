// An array and a list go through the same IList<int> call sites. Both types stay in each site's cache:
//
//     minics run --stats --no-inline examples/array_and_list.cs
//     minics run --stats --no-inline --no-dispatch-cache examples/array_and_list.cs
static class Program
{
    static long Total(IList<int> numbers)
    {
        long total = 0;
        for (int i = 0; i < numbers.Count; i++)
            total += numbers[i];
        return total;
    }

    static void Main()
    {
        int[] array = new int[1000];
        List<int> list = new List<int>();
        for (int i = 0; i < array.Length; i++)
        {
            array[i] = i;
            list.Add(2 * i);
        }

        long fromArray = 0, fromList = 0;
        for (int round = 0; round < 1000; round++)
        {
            fromArray += Total(array);
            fromList += Total(list);
        }
        Console.WriteLine($"array {fromArray}, list {fromList}");
    }
}
