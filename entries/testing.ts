export * from '@aerobrake/testing'
