-- What players read about a thing.

trait "info" {
  doc = "A name and a description, for panels and tooltips.",
  config = {
    name = field.text { "", doc = "What players call it." },
    description = field.text { "", doc = "A sentence or two on what it is for." },
  },
}
