// Four mistakes, all reported in one run:
//
//     minics check examples/errors.cs
static class Program
{
    static int Longest(string[] words)
    {
        int length = 0;
        foreach (string word in words)
            length = Math.Max(lenght, word.Length);
        return length;
    }

    static int Half(int number)
    {
        int half = number * 0.5;
        return half;
    }

    static string Sign(int number)
    {
        string sign;
        if (number < 0)
            sign = "-";
        return sign;
    }

    static void Main()
    {
        List<string> words = new List<string> { "one", "three" };
        Console.WriteLine(Sign(Half(words.Length)));
    }
}
