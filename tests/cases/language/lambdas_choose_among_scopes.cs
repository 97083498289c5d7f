// A method for which a lambda does not bind is not applicable, so the search goes on to further extension methods.
using System.Runtime.CompilerServices;

namespace Garden
{
    class Bed
    {
        public string Map<T>(Func<bool, T> map) => "own";
    }

    static class Near
    {
        public static string Pick<T>(this Bed bed, Func<bool, T> pick) => "near";
        public static string Pick<T>(this Bed bed, Func<char, T> pick) => "near char";
    }

    class Rows
    {
        public Rows Where(Func<int, bool> test, [CallerArgumentExpression(nameof(test))] string text = "") => Say(text);
        public Rows OrderBy<T>(Func<int, T> key, [CallerArgumentExpression(nameof(key))] string text = "") => Say(text);
        public Rows ThenBy<T>(Func<int, T> key, [CallerArgumentExpression(nameof(key))] string text = "") => Say(text);
        public Rows Select<T>(Func<int, T> map, [CallerArgumentExpression(nameof(map))] string text = "") => Say(text);

        Rows Say(string text)
        {
            Console.WriteLine(text);
            return this;
        }
    }

    class Program
    {
        static void Main()
        {
            var bed = new Bed();
            Console.WriteLine(bed.Map(word => word.Length) + " " + bed.Map(flag => !flag));
            Console.WriteLine(bed.Pick(word => word.Length) + " " + bed.Pick(flag => !flag));
            var constrained = bed.Kind<int>;
            Console.WriteLine(constrained());
            _ = from n in new Rows() where n > 0 orderby -n, n % 2 select n + 1;
        }
    }
}

static class Far
{
    public static string Map<T>(this Garden.Bed bed, Func<string, T> map) => "far";
    public static string Pick<T>(this Garden.Bed bed, Func<string, T> pick) => "far";
    public static string Kind<T>(this Garden.Bed bed) where T : struct => "struct";
    public static string Kind<T>(this Garden.Bed bed, int extra) where T : class => "class";
    public static string Kind<T>(this string text, long extra) => "other receiver";
}
