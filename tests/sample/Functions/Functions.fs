module Sample.Functions

type Parcel = { Label: string; Weights: int list; Note: string option }

let parcel (label: string) = { Label = label; Weights = [ 1; 2 ]; Note = None }
let total (numbers: int list) = List.sum numbers
let orZero (number: int option) = defaultArg number 0
let half (number: int) = if number % 2 = 0 then Ok(number / 2) else Error "odd"
let later (text: string) = async { return Some text }
let lookUp (table: Map<string, obj>) (key: string) = table.[key].GetType().Name
