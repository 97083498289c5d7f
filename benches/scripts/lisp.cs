// A small Lisp with closures and tail calls, which runs a few classic programs.
const string Source = """
    (define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))
    (define (range a b) (if (< a b) (cons a (range (+ a 1) b)) nil))
    (define (map f xs) (if (null? xs) nil (cons (f (car xs)) (map f (cdr xs)))))
    (define (filter p xs) (if (null? xs) nil (if (p (car xs)) (cons (car xs) (filter p (cdr xs))) (filter p (cdr xs)))))
    (define (fold f acc xs) (if (null? xs) acc (fold f (f acc (car xs)) (cdr xs))))
    (define (sieve xs) (if (null? xs) nil (cons (car xs) (sieve (filter (lambda (x) (< 0 (mod x (car xs)))) (cdr xs))))))
    (define (collatz n steps) (if (= n 1) steps (collatz (if (= (mod n 2) 0) (/ n 2) (+ (* 3 n) 1)) (+ steps 1))))
    (define (counter) (begin (define n 0) (lambda () (begin (set! n (+ n 1)) n))))
    (fib 23)
    (fold + 0 (map (lambda (x) (* x x)) (range 0 500)))
    (fold + 0 (sieve (range 2 600)))
    (fold max 0 (map (lambda (n) (collatz n 0)) (range 1 500)))
    (begin (define next (counter)) (map (lambda (x) (* x (next))) (range 1 9)))
    (car (missing 1))
    """;

var globals = new Scope(null);
void Arithmetic(string name, Func<long, long, long> operation) =>
    globals.Define(name, new Builtin(args => args.Cast<long>().Aggregate(operation)));
Arithmetic("+", (a, b) => a + b);
Arithmetic("-", (a, b) => a - b);
Arithmetic("*", (a, b) => a * b);
Arithmetic("/", (a, b) => a / b);
Arithmetic("mod", (a, b) => a % b);
Arithmetic("max", Math.Max);
globals.Define("<", new Builtin(args => (long)args[0] < (long)args[1]));
globals.Define("=", new Builtin(args => args[0].Equals(args[1])));
globals.Define("cons", new Builtin(args => new Pair(args[0], args[1])));
globals.Define("car", new Builtin(args => ((Pair)args[0]).Head));
globals.Define("cdr", new Builtin(args => ((Pair)args[0]).Tail));
globals.Define("null?", new Builtin(args => args[0] is Nil));
globals.Define("nil", Nil.Value);

var tokens = new Queue<string>(Source.Replace("(", " ( ").Replace(")", " ) ").Split([' ', '\n'], StringSplitOptions.RemoveEmptyEntries));
while (tokens.Count > 0)
{
    try
    {
        if (Evaluate(Read(tokens), globals) is not Nil and var result)
            Console.WriteLine(result);
    }
    catch (KeyNotFoundException error)
    {
        Console.WriteLine($"error: {error.Message}");
    }
}

static object Read(Queue<string> tokens)
{
    string token = tokens.Dequeue();
    if (token != "(")
        return long.TryParse(token, out long number) ? number : token;
    var items = new List<object>();
    while (tokens.Peek() != ")")
        items.Add(Read(tokens));
    tokens.Dequeue();
    return items.ToArray();
}

static object Evaluate(object expression, Scope scope)
{
    while (true)
    {
        switch (expression)
        {
            case string name:
                return scope.Find(name).Variables[name];
            case object[] and ["if", var test, var then, var otherwise]:
                expression = Evaluate(test, scope) is true ? then : otherwise;
                break;
            case object[] and ["define", string name, var value]:
                return scope.Define(name, Evaluate(value, scope));
            case object[] and ["define", object[] header, var body]:
                return scope.Define((string)header[0], new Closure(header[1..], body, scope));
            case object[] and ["set!", string name, var value]:
                return scope.Find(name).Define(name, Evaluate(value, scope));
            case object[] and ["lambda", object[] parameters, var body]:
                return new Closure(parameters, body, scope);
            case object[] and ["begin", .. var steps, var last]:
                foreach (var step in steps)
                    Evaluate(step, scope);
                expression = last;
                break;
            case object[] call:
                var function = Evaluate(call[0], scope);
                var arguments = new object[call.Length - 1];
                for (int i = 0; i < arguments.Length; i++)
                    arguments[i] = Evaluate(call[i + 1], scope);
                if (function is Builtin builtin)
                    return builtin(arguments);
                var closure = (Closure)function;
                scope = new Scope(closure.Scope);
                for (int i = 0; i < arguments.Length; i++)
                    scope.Define((string)closure.Parameters[i], arguments[i]);
                expression = closure.Body;
                break;
            default:
                return expression;
        }
    }
}

delegate object Builtin(object[] arguments);

record Closure(object[] Parameters, object Body, Scope Scope);

class Nil
{
    public static readonly Nil Value = new();
}

class Pair(object head, object tail)
{
    public object Head => head;
    public object Tail => tail;

    public override string ToString() => $"({string.Join(' ', Items())})";

    IEnumerable<object> Items()
    {
        for (var pair = this; pair != null; pair = pair.Tail as Pair)
            yield return pair.Head;
    }
}

class Scope(Scope? parent)
{
    public Dictionary<string, object> Variables { get; } = [];

    public Scope Find(string name) =>
        Variables.ContainsKey(name) ? this : parent?.Find(name) ?? throw new KeyNotFoundException($"{name} is not defined");

    public Nil Define(string name, object value)
    {
        Variables[name] = value;
        return Nil.Value;
    }
}
