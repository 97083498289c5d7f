// A name that is called skips types and tuple elements, and a local function's type parameter hides outer names.
using static Shop.Make;

namespace Shop.Front
{
    using Order = System.Text.StringBuilder;

    class Basket<T>;

    class Program
    {
        class _;

        static class Limits
        {
            const int _ = 3;

            public static string Name(int value)
            {
#pragma warning disable CS8512
                switch (value)
                {
                    case _: return "limit";
                    default: return "other";
                }
            }
        }

        static void Main()
        {
            Console.WriteLine(Basket<int>() + " " + Order());
            var stock = (Total: 2, Describe: "old", Add: (Func<int, int>)(n => n + 1));
            Console.WriteLine($"{stock.Total()} {stock.Total} {stock.Describe(1)} {stock.Add(1)}");
            int count = 1;
            Console.WriteLine(nameof(count));
#pragma warning disable CS8513
            Console.WriteLine(((object)count is _) + " " + ((object)new _() is _));
            Console.WriteLine(Limits.Name(3) + " " + Limits.Name(4));

            int T() => 5;
            string Name<T>() => new Func<string>(() => typeof(T).Name)();
            Console.WriteLine(Name<long>() + T());
        }
    }
}

namespace Shop
{
    static class Make
    {
        public static string Basket<T>() => "basket";
        public static string Order() => "order";
        public static string nameof(int value) => "method";
    }

    static class Stocks
    {
        public static int Total<T>(this (int, string, T) stock) => 10 * stock.Item1;
        public static string Describe<T>(this (int, string, T) stock, int level) => "new";
        public static int Add<T>(this (int, string, T) stock, int count) => -1;
    }
}
