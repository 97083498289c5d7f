// Simulates a walk-in clinic, event by event, to see how many doctors keep the waiting times short.
foreach (int doctors in new[] { 4, 5, 6 })
{
    var simulation = new Simulation();
    var clinic = new Clinic(simulation, doctors, new Random(3));
    var waits = Enum.GetValues<Urgency>().ToDictionary(urgency => urgency, _ => new Statistics());
    int walkedOut = 0;
    clinic.Seen += (_, patient) => waits[patient.Urgency].Add((simulation.Now - patient.Arrived).TotalMinutes);
    clinic.GaveUp += (_, _) => walkedOut++;

    clinic.Open();
    simulation.RunFor(TimeSpan.FromDays(120));

    Console.WriteLine($"{doctors} doctors: busy {clinic.TimeSpent / (simulation.Now * doctors):P0} of the time, {walkedOut} patients left");
    foreach (var (urgency, statistics) in waits)
        Console.WriteLine($"  {urgency,-9}{statistics}");
}

enum Urgency { Critical, Serious, Routine }

class Patient
{
    public required int Number { get; init; }
    public required Urgency Urgency { get; init; }
    public required TimeSpan Arrived { get; init; }
}

class Simulation
{
    readonly PriorityQueue<Action, (TimeSpan Time, long Order)> events = new();
    long scheduled;

    public TimeSpan Now { get; private set; }

    public void After(TimeSpan delay, Action action) => events.Enqueue(action, (Now + delay, scheduled++));

    public void RunFor(TimeSpan duration)
    {
        while (events.TryDequeue(out var action, out var due) && due.Time <= duration)
        {
            Now = due.Time;
            action();
        }
    }
}

class Clinic(Simulation simulation, int doctors, Random random)
{
    readonly SortedSet<Patient> waiting = new(Comparer<Patient>.Create((a, b) => (a.Urgency, a.Number).CompareTo((b.Urgency, b.Number))));
    int freeDoctors = doctors;
    int arrivals;

    public event EventHandler<Patient>? Seen;
    public event EventHandler<Patient>? GaveUp;

    public TimeSpan TimeSpent { get; private set; }

    public void Open() => simulation.After(TimeSpan.Zero, Arrive);

    void Arrive()
    {
        var urgency = random.NextDouble() switch { < 0.05 => Urgency.Critical, < 0.3 => Urgency.Serious, _ => Urgency.Routine };
        var patient = new Patient { Number = ++arrivals, Urgency = urgency, Arrived = simulation.Now };
        waiting.Add(patient);
        if (urgency == Urgency.Routine)
        {
            simulation.After(TimeSpan.FromMinutes(random.Next(45, 180)), () =>
            {
                if (waiting.Remove(patient))
                    GaveUp?.Invoke(this, patient);
            });
        }
        CallNext();
        bool daytime = simulation.Now.Hours is >= 8 and < 20;
        simulation.After(Around(minutes: daytime ? 4 : 11), Arrive);
    }

    void CallNext()
    {
        if (freeDoctors == 0 || waiting.Min is not { } patient)
            return;
        waiting.Remove(patient);
        freeDoctors--;
        Seen?.Invoke(this, patient);
        var consultation = Around(minutes: patient.Urgency == Urgency.Critical ? 50 : 17);
        simulation.After(consultation, () =>
        {
            TimeSpent += consultation;
            freeDoctors++;
            CallNext();
        });
    }

    TimeSpan Around(double minutes) => TimeSpan.FromSeconds(Math.Round(-Math.Log(1 - random.NextDouble()) * minutes * 60));
}

class Statistics
{
    readonly List<double> samples = [];

    public void Add(double sample) => samples.Add(sample);

    public override string ToString()
    {
        samples.Sort();
        double mean = samples.Average();
        double deviation = Math.Sqrt(samples.Average(sample => Math.Pow(sample - mean, 2)));
        return $"{samples.Count,6} seen, waiting {mean,5:F1} min (deviation {deviation:F1}, 99th percentile {samples[samples.Count * 99 / 100]:F0})";
    }
}
