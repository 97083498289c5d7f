/// <summary>Seeded inputs.</summary>
static class Sample
{
    static readonly Random s_random = new(2027);

    static readonly string[] s_vocabulary =
        ("the of and to in that was his with for had which from they were there their would when about people after first " +
        "never through between country against another without morning together children question important government " +
        "River Mountain London Tuesday Captain development understanding a I is on by").Split(' ');

    public static T[] Of<T>(int count, Func<Random, T> make)
    {
        var items = new T[count];
        for (int i = 0; i < count; i++)
            items[i] = make(s_random);
        return items;
    }

    public static int[] Ints(int count, int limit = 1_000_000) => Of(count, random => random.Next(limit));

    public static long[] Longs(int count) => Of(count, random => random.NextInt64() >> random.Next(60));

    public static double[] Doubles(int count) => Of(count, random => (random.NextDouble() - 0.3) * 1000);

    public static byte[] Bytes(int count) => Of(count, random => (byte)random.Next(256));

    public static string[] Words(int count) => Of(count, random => new string(s_vocabulary[random.Next(s_vocabulary.Length)]));

    /// <summary>Words with numbers, of which few are alike.</summary>
    public static string[] Keys(int count) => Of(count, random => Words(1)[0] + random.Next(100_000));

    /// <summary>Of about 60 characters.</summary>
    public static string[] Lines(int count) => Of(count, random => string.Join(' ', Words(random.Next(6, 14))));

    public static string Text(int lines) => string.Join('\n', Lines(lines));
}
