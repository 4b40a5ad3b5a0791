export * from '@aerobrake/server'
