// Which comes first: a target's null or range check, or the value that is assigned to it.
int[] numbers = [], missing = null;
string[] texts = [];
object[] objects = [];

Try(() => numbers[0] = Say(1));
Try(() => numbers[0] += Say(2));
Try(() => (numbers[0], _) = (Say(3), 0));
Try(() => (texts[0], _) = (Say("4"), 0));
Try(() => (objects[0], _) = (Say("5"), 0));
Try(() => missing[^Say(6)] = 0);
Try(() => Later().GetAwaiter().GetResult());

async Task Later() => (numbers[0], _) = (await Task.FromResult(Say(7)), 0);

static T Say<T>(T value)
{
    Console.Write($"{value} ");
    return value;
}

static void Try(Action action)
{
    try { action(); }
    catch (Exception exception) { Console.WriteLine(exception.GetType().Name); }
}
